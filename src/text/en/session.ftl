## Why a game sets no record

standing-assisted = assisted
standing-known-board = known board
standing-flag-rule = flags can win

## What a game can be best in

best-time = time
best-speed = 3BV/s
best-efficiency = efficiency
