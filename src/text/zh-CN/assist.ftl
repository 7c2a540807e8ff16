## Hints

hint-finished-title = 已经扫完
hint-finished = 未开的格子全是雷。
hint-finished-in-view = 看得到的未开格全是雷。
hint-none-title = 只能猜雷
hint-none = 推不出安全格。
hint-none-found-title = 没找到安全格
hint-none-found = 局面太复杂，无法精确计算。
hint-none-by-numbers = 只凭这些数字推不出安全格。有了完整的盘面和总雷数，也许还能推出来。
hint-exists-title = 有安全格
hint-exists = 这一步不用猜。
hint-area-title = 该看哪里
hint-area = 看看盘面上框出的区域。
hint-flag-title = 先检查一下旗
hint-flag = 有 { $wrong } 面旗标错了：由数字可以推出旗下不是雷。
hint-flag-where-title = 标错的旗
hint-flag-where = 把 { $cell }上的旗取消。

## "Why?"

answer-too-hard-title = 太复杂，讲不清
answer-impossible-title = 局面不成立
answer-out-of-view-title = 在画面之外
answer-out-of-view = 这一格没有截到，可能已经点开，可能未开，也可能是雷。
answer-unread-title = 这一格可能认错了
answer-unread = 确认它是什么之前，推理不会用到这一格。
answer-is-safe = 这一格安全，理由如下。
answer-is-mine = 这一格是雷，理由如下。
answer-either-title = 两种可能都有
answer-either-mine = 图中是一种符合所有数字的布局，其中 { $cell }是雷。
answer-either-safe = 图中是一种符合所有数字的布局，其中 { $cell }不是雷。
answer-either-odds = 在所有可能的布局中，它是雷的占 { $risk }。
answer-either-estimate = 它的踩雷率估计为 { $risk }。
answer-chord-title = 标错雷后双击
answer-chord = 你双击了 { $clue }。双击只认旗，会点开周围其余的格子。
answer-chord-flags = { $flags }上的旗标错了，于是踩中了 { $mines }的雷。

## Auto-solve

plan-first-click-title = 第一下
plan-first-click = 第一下不会踩雷，就从 { $cell }开始。
plan-all-title = 一次推完
plan-all = 由数字可以推出 { $safe } 个安全格和 { $mines } 颗新的雷。
plan-too-hard = 局面太复杂，无法拆成小步来讲。

plan-summary-guess = { $title }：踩雷率 { $risk }
plan-summary-safe = { $title }：{ $safe } 格安全
plan-summary-mines = { $title }：{ $mines } 颗雷
plan-summary-both = { $title }：{ $safe } 格安全，{ $mines } 颗雷
