## Why a game sets no record

standing-assisted = 用了辅助
standing-known-board = 已知雷位（UPK）
standing-flag-rule = 标雷即可获胜
standing-chosen-bbbv = 限定了 3BV
standing-imported = 导入的录像

## What a game can be best in

best-time = 用时
best-speed = 3BV/s
best-efficiency = 效率
best-no-flag-time = 盲扫用时
best-no-flag-speed = 盲扫 3BV/s
best-no-flag-efficiency = 盲扫效率

## The guesses of a game of fair play

fair-guesses = 猜雷 { $count } 次
fair-guesses-needless = 猜雷 { $count } 次，{ $needless } 次不必要
fair-guesses-unjudged = { $guesses }；{ $count } 步过于复杂，未作判断

## Recordings that are added to the history

import-added = 已将 { $added } 局导入“成绩”。
import-added-repeats = 已将 { $added } 局导入“成绩”，另有 { $repeats } 局之前已导入。
import-unsaved = 有 { $unsaved } 局未能存入“成绩”，已导入 { $added } 局。

## A race against a recording

ghost-beaten = 你比影子快了 { $seconds } 秒！
ghost-ahead = 影子比你快 { $seconds } 秒
ghost-outlasted = 影子没能扫完
