# A lesson's numbered lines are about its board in `course/lessons.txt`, and its rule holds on any.
# $a to $d are links to numbers. A technique's title is its name in `proofs.ftl`.

unit-first-steps = 入门
unit-patterns = 基本定式
unit-hidden-patterns = 隐藏的定式
unit-deep-logic = 深入推理
unit-guessing = 猜雷

checkpoint-graded = 赢一局{ $board }无猜（{ $grade }）
checkpoint-plain = 赢一局{ $board }（可能要猜雷）

lesson-idea-title = 思路
lesson-proof-title = 推理过程

## First steps

lesson-numbers = 数字的含义
lesson-numbers-1 = 未开的格子里有些藏着雷。把其余的格子全部点开就赢了。
lesson-numbers-2 = 数字表示它周围八格里有几颗雷，斜角也算。{ $a } 挨着 { $cells }，所以这三格里有两颗雷。空白格周围没有雷。
rule-numbers = 1 的周围如果只有一格未开，那一格就是雷。别的 1 如果也挨着这颗雷，它周围其余的格子就都安全。

lesson-filled-1 = 未开区域凸出来的角上，雷最好找。
lesson-filled-2 = 数一数 { $a } 周围有几格未开。其中必须有几颗雷？
rule-filled = 一个数字周围未开的格子如果刚好和它一样多，这些格子就都是雷。

lesson-satisfied-1 = 从这一课起，数一数就能找到的雷会替你标好。
lesson-satisfied-2 = { $a } 挨着一面旗。它周围还会有别的雷吗？
rule-satisfied = 一个数字的雷找齐之后，它周围其余的格子都安全。

lesson-chording = 双击
lesson-chording-1 = { $a } 挨着一面旗，所以它周围另外三个未开格都安全。
lesson-chording-2 = 单击这个数字（或用中键点它），三格就一起点开了。这叫“双击”，原指左右键同按。双击只认你的旗：实战中旗标错了，就会踩雷。
rule-chording = 数字周围的雷标齐后，点这个数字，就能一次点开其余的格子。用中键点也可以。

## Patterns

lesson-one-one-1 = 这里单看哪个数字都推不出结果，要比较两个数字。它们都挨着的未开格叫公共格。
lesson-one-one-2 = { $a } 靠着边，挨着两个未开格。{ $b } 也挨着这两格，另外还多挨着一格。
rule-one-one = 如果一个 1 挨着另一个 1 的全部未开格，它们就共用一颗雷，多出来的格子都安全。盘面边缘最常见。

lesson-one-two-1 = { $a } 挨着三个未开格，其中两格也挨着 { $b }。
lesson-one-two-2 = 这两格不可能都是雷。那么 2 的另一颗雷在哪里？
rule-one-two = 1 和 2 的公共格里只能有一颗雷。如果 2 另外只剩一格，那一格就是雷；只挨着 1、不挨着 2 的格子都安全。先沿着成排的未开格找。

lesson-one-two-one-1 = { $a } 夹在 { $b } 和 { $c } 之间，靠着一排平直的未开格。
lesson-one-two-one-2 = 从哪一头看都是 1-2，所以结果总是一样的。
rule-one-two-one = 1-2-1 靠着一排未开格时，雷正对着两个 1，正对着 2 的格子安全。

lesson-one-two-two-one-1 = { $b }、{ $a }、{ $c } 和 { $d } 排成一排，靠着未开的格子。
lesson-one-two-two-one-2 = 把它们从两头分别当作 1-2 来看。
rule-one-two-two-one = 1-2-2-1 靠着一排未开格时，雷正对着两个 2，这四个数字周围其余的格子都安全。

## Hidden patterns

lesson-reduction-1 = 数字旁边每有一面旗，就把它减 1，这叫“化简”。
lesson-reduction-2 = { $a }、{ $b } 和 { $c } 看上去是 2-2-1。但第一个挨着一面旗，所以它们相当于 1-2-1。
rule-reduction = 把每个数字减去它周围的旗数，再从剩下的数里找 1-1、1-2、1-2-1 和 1-2-2-1。

lesson-hole-1 = { $b } 在一排未开格中间的坑里，上下各有一格未开。
lesson-hole-2 = { $a } 只挨着这两格，所以其中一格是雷。坑里的 1 也挨着这颗雷。
rule-hole = 如果坑里的数字差的雷和坑口的数字一样多，坑底的一排格子就都安全。

## Deep logic

lesson-triangle-1 = 两个数字的公共格不一定排成一条直线。
lesson-triangle-2 = { $a } 挨着三个未开格，它们拐了一个弯。这三格也全都挨着 { $b }。
rule-triangle = 拐了弯，1-1 和 1-2 照样成立。看清一个数字的未开格，再看旁边的数字挨着其中哪些。

lesson-corner-1 = { $a } 在已开区域的拐角上。它和 { $b } 有两个公共格，和 { $c } 也有两个。
lesson-corner-2 = 第五个未开格在斜角上，只有它挨得到。
rule-corner = 1-3-1 拐角的斜角格是雷，2-2-2 拐角的斜角格安全。有旗的话先减去。

lesson-between-1 = { $a } 挨着四个未开格，其中两格也挨着 { $b }，另外两格也挨着 { $c }。
lesson-between-2 = 每两格里最多只有一颗雷，而 2 需要两颗，所以每两格里恰好各有一颗。
rule-between = 找一个同时和另外两个数字有公共格的数字。算出每组公共格最多、最少能有几颗雷，加起来和它比一比。

lesson-chain-1 = 这个局面什么定式都用不上。那就挑一格，假设它是雷。
lesson-chain-2 = 顺着假设，一个数字一个数字地往下推。如果推到某个数字对不上，这一格就不可能是雷。
rule-chain = 假设一格是雷或不是雷，再一个数字一个数字地往下推。如果某个数字对不上，相反的结论就成立。

lesson-contradiction-1 = 开头和连锁推理一样：假设某一格是雷。
lesson-contradiction-2 = 但这次单看哪个数字都推不下去，要用上假设之后才出现的定式。
rule-contradiction = 假设一格是雷或不是雷，往下推时把定式也用上。如果某个数字对不上，相反的结论就成立。

lesson-mine-count-1 = 盘面上方的计数器显示还剩两颗雷。到了残局，这也是一条线索。
lesson-mine-count-2 = { $a } 和 { $b } 各差一颗雷，而且没有公共格。
rule-mine-count = 挑出几个互相没有公共格的数字，把它们还差的雷数加起来，和剩余雷数比一比：其余的格子可能全都安全，也可能全是雷。

## Guessing. $best and $other are links to cells, and $risk and $theirs are their risks.

lesson-layouts = 数布局
lesson-layouts-1 = 有时推不出安全格，只能猜。但猜哪一格，差别很大。
lesson-layouts-2 = 符合所有数字的一种摆雷方法，叫作一种布局。把布局全部找出来，数一数 { $best }和 { $other }各在几种里是雷。
rule-layouts = 列出所有符合数字和剩余雷数的布局。是雷的次数最少的那一格最安全。

lesson-away = 远离数字
lesson-away-1 = { $away }不挨着任何数字。除去数字周围的雷，剩下的雷平均分在这些格子里，所以踩雷率都一样。
lesson-away-2 = 挨着数字猜似乎更稳妥。先把两边的踩雷率算出来：{ $best }和 { $other }哪个更安全？
rule-away = 剩余雷数减去数字还差的雷，再除以不挨着数字的格数，就是这些格子的踩雷率。再和数字旁边最安全的一格比一比；如果远处更安全，就选角上的。

lesson-corners = 角和边
lesson-corners-1 = { $best }和 { $other }都不挨着数字，所以踩雷率相同，都是 { $risk }。
lesson-corners-2 = 但最好能开出空白格，一下打开一片，这叫“开空”。角上只要三个邻格没有雷，边上要五个，中间要八个。
rule-corners = 远离数字的格子同样安全时，选最可能开空的：先选角，没有角就选边。两个角之间，选邻格更不像雷的那个。

lesson-progress = 进展
lesson-progress-1 = { $best }和 { $other }的踩雷率相同，都是 { $risk }。但猜得好不只是不踩雷。
lesson-progress-2 = 开出的数字能推出别的安全格，才算有进展。没有进展，就得马上再猜一次。
rule-progress = 在最安全的几格里，选开出的数字最可能推出安全格的那一格。

lesson-fifty-fifty = 死猜
shape-pair-title = 两格
shape-pair = { $cells }里有一颗雷。挨着其中一格的数字也都挨着另一格，所以永远分不出是哪一格。这叫“死猜”（二选一）。
shape-square-title = 田字格
shape-square = { $cells }里有两颗雷，在这条或那条对角线上。无论哪一种，周围的数字都一样。
shape-row-title = 一排
shape-row = 这一排里，{ $cells }每隔一格就是一颗雷，从第一格或第二格算起都说得通，只能靠猜。
lesson-fifty-fifty-1 = 这个局面里，{ $best }和 { $rest }构成死猜，迟早都得猜。
lesson-fifty-fifty-2 = { $other }更安全，踩雷率只有 { $theirs }。但应该先点死猜：它开出的数字也许能省掉另一次猜雷。
rule-fifty-fifty = 死猜靠任何数字都解不开，要先猜。留到后面也没用，而它开出的数字可能帮上别处。

lesson-dead = 死格
lesson-dead-1 = { $other }的踩雷率是 { $theirs }，没有更安全的了。但只要不是雷，它就一定是 { $number }。只可能开出一种数字的格子叫死格。
lesson-dead-2 = 死格的数字提供不了新线索。{ $best }的踩雷率是 { $risk }，而它的数字值得一看。
rule-dead = 跳过只可能开出一种数字的格子，在其余的格子里选最安全的。

lesson-endgame = 小残局
lesson-endgame-1 = 只剩几种布局时，就不必靠经验了。把每一种猜法推演到底，数一数它能赢下几种布局。
lesson-endgame-2 = 按前面学的，该选踩雷率为 { $theirs } 的 { $other }。再看看踩雷率为 { $risk } 的 { $best }会怎样。
rule-endgame = 按一格会开出的数字把布局分组，数一数接下来能赢下几种。最安全的一格不一定赢得最多。

## One guess against another

guess-compare-title = 两格对比
guess-layouts = 共有 { $layouts } 种布局，可能性都相同。{ $best }在其中 { $own } 种里是雷，{ $other }在 { $theirs } 种里是雷。
guess-same-risk = { $best }和 { $other }的踩雷率相同，都是 { $risk }。
guess-risks = { $best }的踩雷率为 { $more }，{ $other }为 { $less }。
guess-weigh-title = 踩雷率是怎么算的
guess-ways = 数字旁边的雷有 { $ways } 种摆法。剩余的 { $left } 颗雷里没用掉的，可以任意放在不挨着数字的 { $cells } 格里。这样共有 { $layouts } 种布局。
guess-near-risk = { $cell }在其中 { $mined } 种里是雷：{ $mined } ÷ { $layouts } = { $risk }。
guess-away-risk = 没用掉的雷平均有 { $rest } 颗，所以 { $cell }的踩雷率是 { $rest } ÷ { $cells }，即 { $risk }。
guess-shelf-ways = 这里 { $held } 颗，别处 { $rest } 颗：每种摆法有 { $weight } 种布局
guess-fifty-fifty = { $best }和 { $rest }构成死猜。这个险迟早要冒，先看它的数字并不吃亏。
guess-dead = 但 { $other }是死格：它只可能开出 { $number }。
guess-zeros = { $best }有 { $own } 个邻格，开空的概率为 { $more }；{ $other }有 { $theirs } 个，只有 { $less }。
guess-progress = { $best }有 { $more } 的机会推出别的安全格，{ $other }只有 { $less }。
guess-later = 区别在于之后还要不要猜、好不好猜。
guess-wins = 此后都按最佳走法，{ $best }的胜率为 { $more }，{ $other }为 { $less }。
guess-equals = { $equals }和 { $best }一样好。
guess-follow-best-title = 猜最佳的一格之后
guess-follow-other-title = 猜较差的一格之后
guess-follow = 按 { $cell }开出的数字把布局分组，每组接着往下玩。{ $layouts } 种里能赢 { $sum } 种，而猜 { $other }能赢 { $theirs } 种。
guess-shelf-frees = 开出 { $number }，有进展：{ $count } 种中能赢 { $wins } 种
guess-shelf-stuck = 开出 { $number }，没有进展：{ $count } 种中能赢 { $wins } 种
guess-shelf-dead = 只可能开出 { $number }：{ $count } 种中能赢 { $wins } 种
guess-shelf-mine = 是雷：输 { $count } 种

## Exercises

exercise-clear-board = 点开所有安全的格子。单击右键或按 F 键可以标雷。
exercise-clear-by-chords = 只用标雷和双击，扫完这个盘面。
exercise-one-move = 点开一个安全的格子，或者标出一颗雷。
exercise-one-chord = 找一个雷已标齐的数字，双击它。
exercise-safe-cell = 点开一个能推出是安全的格子。
exercise-safe-cells = 打开 { $count } 个安全格。新打开的数字会帮到你。
exercise-more-cells = 对了。再打开 { $count } 格。
exercise-mine = 再标出一个一定是雷的格子。
exercise-best-guess = 推不出安全格。请点开胜率最高的一格。
exercise-solved = 做对了！
exercise-is-best = 猜得好！没有胜率更高的了。
exercise-is-weaker = 还有胜率更高的一格。再试一次。
exercise-is-safe = 这一格不用标雷，它是安全的。
exercise-is-mine = 这是雷。
exercise-unproved = 这一格现在还推不出来。
exercise-not-a-chord = 这一格是安全的。请用双击打开：点它旁边一个雷已标齐的数字。
exercise-example-title = 也可能是这样
exercise-example-mine = 图中的布局符合所有数字，而其中 { $cell }是雷。
exercise-example-safe = 图中的布局符合所有数字，而其中 { $cell }不是雷。

## Speed

unit-speed = 提速
lesson-pay = 划算的双击
lesson-pay-1 = 打勾的 { $count } 格都是安全的。一格一格点开，要点 { $count } 下。
lesson-pay-2 = 双击算一下，需要的每面旗各算一下。开出的格子比这多，或者同一面旗还能给别的双击用，就划算。
rule-pay = 数一数双击需要几面旗，再加一。开出的格子比这多就双击。多找几个数字共用的旗。
lesson-slide = 1.5 click
lesson-slide-1 = 先标雷再双击（标双）是最常见的两步，可以连成一个动作。
lesson-slide-2 = 右键一按下去，旗就插上了，所以双击之前不用松开右键。这一课需要有左右键的鼠标。
rule-slide = 在雷上按住右键不放，滑到数字上，再按下左键，然后一起松开。
lesson-less = 少标雷
lesson-less-1 = 这里能推出 { $mines } 颗雷和 { $count } 个安全格。把雷全标上要点 { $mines } 下，却一格也开不了。
lesson-less-2 = 获胜靠的是点开格子。只有双击用得上的旗才有用，其余的雷记在心里就好。
rule-less = 只为能省点击的双击标雷，否则直接点开安全格。
lesson-ahead = 提前看
lesson-ahead-1 = 慢的玩家点一下，等数字出来，才去找下一步。
lesson-ahead-2 = 快的玩家早就看好了后面几步。这里你点的格子不会翻开，所以要只凭现有的数字把它们全找出来。
rule-ahead = 点之前，先顺着每颗雷看遍它旁边的数字，把一串安全格都找出来，再一口气点开。
lesson-run = 连续推数字
lesson-run-1 = 不标雷时，一个安全格往往要连看几个数字：前面的数字定出雷，最后一个数字正好被这些雷满足。
lesson-run-2 = 高手花在这上面的时间，比所有定式加起来还多。把每颗雷记在心里，带着它去看下一个数字。
rule-run = 先找周围未开格数正好等于数字的，把它的雷记在心里，再找被这些雷满足的数字。
lesson-find = 寻找下一步
lesson-find-1 = 手边没有可点的格子时，别处往往还有简单的走法。
lesson-find-2 = 沿着已开区域的边缘，朝一个方向扫过去，只在旗已经标够的数字上停下。
rule-find = 沿着已开区域的边缘朝一个方向看，找旗已标够、旁边却还有未开格的数字。
sprint-within = 用 { $most } 下点开所有打勾的格子。已用 { $used } 下。
sprint-slide = 用 1.5 click 点开打勾的格子。
sprint-find = 点出全部 { $count } 个安全格。已找到 { $found } 个。
sprint-too-many = 用 { $most } 下就能做到。看看怎么做，再试一次。
sprint-not-a-slide = 这样是安全的，但从标雷到双击，右键要一直按着。再试一次。
sprint-answer-title = 快的做法
sprint-answer-chords = 给 { $flags }标雷，再双击 { $numbers }。
sprint-answer-slide = 在 { $flags }上按住右键，滑到 { $numbers }，按下左键，再一起松开。
sprint-answer-singles = { $cells }直接用左键点开。
sprint-answer-sum = 一共 { $clicks } 下，点开 { $count } 格。
sprint-answer-ahead = 空心的旗是数得出来的雷。由它们能推出 { $count } 个安全格，不用等新数字。
