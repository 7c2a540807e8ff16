## Why a game sets no record

standing-assisted = assisted
standing-known-board = known board
standing-flag-rule = flags can win

## What a game can be best in

best-time = time
best-speed = 3BV/s
best-efficiency = efficiency

## The guesses of a game of fair play

fair-guesses = { $count ->
        [0] no guesses
        [one] 1 guess
       *[other] { $count } guesses
    }
fair-guesses-needless = { $count ->
        [one] 1 guess
       *[other] { $count } guesses
    }, { $needless } needless
fair-guesses-unjudged = { $guesses }; { $count ->
        [one] 1 move
       *[other] { $count } moves
    } too tangled to judge
