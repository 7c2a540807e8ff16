## Why a game sets no record

standing-assisted = 借助了助手
standing-known-board = 已知的盘面
standing-flag-rule = 标雷即可获胜

## What a game can be best in

best-time = 用时
best-speed = 3BV/s
best-efficiency = 效率
