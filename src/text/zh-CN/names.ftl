## Boards

board-beginner = 初级
board-intermediate = 中级
board-expert = 高级
board-small = 小盘
board-wide = 宽盘
board-tournament-beginner = 比赛初级
board-custom = { $width }×{ $height }/{ $mines }

## What a player is promised about a board

mode-opening = 首击开空
mode-safe = 首击安全
mode-no-guess = 无猜
mode-graded = 无猜（{ $grade }）
mode-fair-play = 公平模式
mode-strict = 严格公平模式

## How a game ended

result-won = 获胜
result-lost = 踩雷
result-unfinished = 未完成

## Measures

measure-bbbv = 3BV
measure-speed = 3BV/s
measure-clicks = 点击数
measure-efficiency = 效率
