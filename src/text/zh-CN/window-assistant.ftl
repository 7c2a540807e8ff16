## Questions

ask-hint = 提示
show-why = 看看为什么
ask-hint-tip = 每按一次多透露一点
ask-where = 告诉我在哪儿
ask-which-numbers = 看哪些数字？
ask-answer = 告诉我答案
ask-next-step = 看下一步
ask-best-guess = 猜哪里最好
ask-why = 为什么？
ask-why-tip = 可以问任何一个未开的格子或数字
ask-pick-cell = 点一个未开的格子或数字来提问。
page-with-mine = 是雷时
page-without = 不是雷时
page-earlier = 前一步
page-later = 后一步
page-last = 跳到结论
page-supposed = 虚线格只是假设，还不是结论。
page-of-proof = 第 { $page } 步，共 { $count } 步

## What hints and odds have found

aid-hints = 显示提示
aid-hints-tip = 标出所有能判定的安全格和雷
aid-odds = 踩雷率
aid-odds-tip = 显示每个格子的踩雷率
aid-guard = 不必猜却要猜时提醒我
aid-guard-tip = 这算用了辅助，所以这一局不计入纪录。
found-impossible = 这个局面不可能出现
found-conflict = { $framed ->
        [1] 框出的数字周围，未开的格子不够放雷。
       *[other] 框出的数字互相矛盾。
    }
found-nothing = 没找到安全格
found-only-mines = 未开的格子全是雷
found-guess-needed = 推不出安全格
found-safe = { $safe } 个安全格
found-mines = { $mines } 颗雷
found-wrong-flags = 有 { $wrong } 面旗插在了安全格上。
found-inexact = 局面太复杂，无法精确计算。标出的格子是确定的，踩雷率则是估计值。

## Guessing

win-chance = 胜率：{ $chance }
win-chance-so-far = 胜率：{ $chance }，还在算…
win-chance-exact = 按最佳走法的精确值：剩下的每种布局都已算过。
win-chance-estimated = 估计值，模拟了 { $layouts } 局。95% 置信度下的误差是 ± { $margin } 个百分点。
column-risk-tip = 这一格是雷的概率
column-progress-tip = 这一格不是雷，而且开出的数字还能推出别的安全格的概率
column-win-tip = 点开这一格，再按 Minewise 的走法扫下去的胜率。加粗的几格同样好。
guess-row = 第 { $row } 行第 { $column } 列：踩雷率 { $risk }，进展率 { $progress }，胜率 { $win }。{ $marks }
facet-verdict = 评价
guesses-compare = 比较各种猜法
facet-risk = 踩雷率
facet-numbers = 会开出几
outcome-loses = 踩雷，这局就输了
outcome-how = 指向一个数字，可以在盘面上看到结果。
outcome-row = 开出 { $number } 的概率为 { $chance }。{ $result }
outcome-row-mine = 踩雷率为 { $chance }。{ $result }
way-with-mine = 它是雷的一种摆法：占 { $share }，{ $caption }
way-without = 它安全的一种摆法：占 { $share }，{ $caption }
ways-groups = 彩色格子上的雷，可以在同色的格子之间任意挪动。
legend-away = 不挨着数字的格子：每格都是 { $risk }
legend-fifty-fifty = 死猜，任何数字都分辨不了
legend-dead = 死格：开出的数字不会带来新信息
cell-best-guess = 最佳猜法
cell-supposed-mine = 假设是雷
cell-supposed-safe = 假设不是雷
loss-cost = 这次猜雷让胜率少了约 { $points } 个百分点。
