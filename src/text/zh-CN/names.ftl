## Boards

board-beginner = 初级
board-intermediate = 中级
board-expert = 高级
board-small = 小型盘面
board-wide = 宽幅盘面
board-tournament-beginner = 比赛初级
board-custom = { $width }×{ $height }/{ $mines }

## What a player is promised about a board

mode-opening = 标准（首击开空）
mode-safe = 标准（首击安全）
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
measure-bbbv-tip = 只用左键扫完这个盘面所需的最少点击数，可以衡量盘面的工作量。没扫完的对局会显示完成了多少。
measure-speed-tip = 速度：每秒完成的 3BV
measure-clicks-tip = 所有的点击、标雷和双击，包括无效的
measure-efficiency-tip = 平均每次点击完成的 3BV。双击用得好可以超过 100%。


## The edges of a board

edge-top = 上边
edge-right = 右边
edge-bottom = 下边
edge-left = 左边
