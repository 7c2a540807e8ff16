## Why a game sets no record

standing-assisted = 借助了助手
standing-known-board = 已知的盘面
standing-flag-rule = 标雷即可获胜

## What a game can be best in

best-time = 用时
best-speed = 3BV/s
best-efficiency = 效率

## The guesses of a game of fair play

fair-guesses = 猜雷 { $count } 次
fair-guesses-needless = 猜雷 { $count } 次，{ $needless } 次不必要
fair-guesses-unjudged = { $guesses }；{ $count } 步过于复杂，未作判断
