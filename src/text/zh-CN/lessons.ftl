# Each lesson has a title and numbered paragraphs.

lesson-numbers = 数字的含义
lesson-numbers-1 = 未开的格子里有些藏着雷。把其余的格子全部点开就赢了。
lesson-numbers-2 = 数字表示它周围八格里有几颗雷，上下左右和斜角都算。空白格周围没有雷。
lesson-numbers-3 = 找一个周围只有一格未开的 1，那一格一定是雷。别的 1 如果也挨着这颗雷，就不会再有第二颗，它周围其余的格子都安全。

lesson-filled = 格数刚好
lesson-filled-1 = 一个数字周围未开的格子如果刚好和它需要的雷一样多，这些格子就都是雷。
lesson-filled-2 = 先看未开区域凸出来的角，那里的数字挨着的未开格最少。

lesson-satisfied = 雷已找齐
lesson-satisfied-1 = 一个数字的雷找齐之后，它周围其余的格子都安全。从这一课起，一眼就能看出的雷会替你标好。
lesson-satisfied-2 = 数字周围的旗数够了以后，点一下这个数字，就能把其余的格子一次点开。这叫双击，是高手提速的办法。

lesson-one-one = 1-1 定式
lesson-one-one-1 = 有时单看哪个数字都推不出结果，这就要比较两个有公共格的数字。
lesson-one-one-2 = 如果一个 1 周围未开的格子全都挨着另一个 1，那么同一颗雷就满足了两个数字，后一个 1 多出来的格子都安全。
lesson-one-one-3 = 一排未开的格子从盘面边缘开始时，最容易见到这个定式。

lesson-one-two = 1-2 定式
lesson-one-two-1 = 1 和 2 并排靠着一排未开的格子。受 1 限制，它们的公共格里最多只有一颗雷，所以 2 的另一颗雷一定在别处。
lesson-one-two-2 = 如果 2 独有的格子只有一个，那一格就是雷，而 1 外侧的那一格安全。

lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-1 = 靠着一排平直的未开格时，1-2-1 从哪一头看都是 1-2。
lesson-one-two-one-2 = 2 的两颗雷不能相邻，否则总有一个 1 会挨着两颗雷。所以雷正对着两个 1，正对着 2 的格子安全。

lesson-one-two-two-one = 1-2-2-1 定式
lesson-one-two-two-one-1 = 靠着一排平直的未开格时，把 1-2-2-1 从两头分别当作 1-2 来看。
lesson-one-two-two-one-2 = 雷正对着两个 2。这样四个数字的雷都齐了，它们周围其余的格子都安全。

lesson-reduction = 减法公式
lesson-reduction-1 = 一个 3 如果挨着一颗已知的雷，就只差两颗，相当于 2。
lesson-reduction-2 = 把每个数字减去它周围的旗数，学过的定式就随处可见：2-3-2 能变成 1-2-1，2-1 能变成 1-1。

lesson-hole = 挖坑
lesson-hole-1 = 一排未开的格子中间开出了一个坑，坑里有一个数字，两侧各有一格未开。坑口外的数字只挨着这两格。
lesson-hole-2 = 坑口外那个数字的雷必在这两格之一。如果坑里的数字有这颗雷就够了，坑底的一排格子就都安全。

lesson-triangle = 三角定式
lesson-triangle-1 = 两个数字的公共格不一定排成一条直线。拐了弯，1-1 和 1-2 照样成立。
lesson-triangle-2 = 找一个只差一颗雷的数字，看看它周围未开的格子：旁边有没有哪个数字把它们全挨着？

lesson-corner = 拐角定式
lesson-corner-1 = 在已开区域的拐角上，一个数字的两条边上各有一个相邻的数字，还有一个角上的格子是那两个数字都挨不到的。
lesson-corner-2 = 1-3-1 的两边各自最多提供一颗雷，所以角上那格就是第三颗。2-2-2 的两边各自至少提供一颗雷，所以角上那格安全。

lesson-between = 两数夹一
lesson-between-1 = 拐角的思路在哪里都能用。找一个同时和另外两个数字有公共格的数字。
lesson-between-2 = 把那两个数字至少给它的雷数加起来，如果已经够了，它其余的格子都安全。或者把最多能给的雷数加起来，如果差的雷正好要占满其余的格子，那些格子就都是雷。

lesson-chain = 连锁推理
lesson-chain-1 = 定式都用不上时，挑一格，假设它是雷，或者假设它不是雷。
lesson-chain-2 = 顺着假设，一个数字一个数字地往下推。如果推到某个数字无法满足，假设就错了，相反的结论也就得到了证明。
lesson-chain-3 = 两格里恰有一颗雷的地方，最适合作为起点。

lesson-contradiction = 反证法
lesson-contradiction-1 = 这是推得更远的连锁推理：顺着假设往下推时，把定式也用上。
lesson-contradiction-2 = 推出第一步之后，两个数字可能构成原先没有的 1-1 或 1-2；也可能一个数字需要公共格提供的雷，超过了另一个数字允许的数目。

lesson-mine-count = 数雷
lesson-mine-count-1 = 到了残局，剩余雷数也是一条线索。
lesson-mine-count-2 = 挑出几个互相没有公共格的数字，把它们还差的雷数加起来。如果正好等于剩余雷数，它们挨不到的格子就都安全。

lesson-guessing = 怎样猜雷
lesson-guessing-1 = 有时什么都推不出来。先数一数雷，实在不行再猜，而且要猜得聪明。
lesson-guessing-2 = 四格里有一颗雷，比两格里有一颗雷更值得一试。对于不挨着任何数字的格子，把剩下的雷平摊到这些格子上，就是大致的概率。
lesson-guessing-3 = 概率相同时，选开出的数字更有用的那一格：角上最容易开出空。遇到真正的二选一就马上猜，留到后面也没用。

## Exercises

exercise-clear-board = 点开所有安全的格子。单击右键或按 F 键可以标雷。
exercise-one-move = 点开一个安全的格子，或者标出一颗雷。
exercise-safe-cell = 点开一个能推出是安全的格子。
exercise-safest-guess = 没有安全格。请点开踩雷概率最低的一格。
exercise-lowest-risk-title = 风险最低
exercise-lowest-risk = { $cell }的踩雷概率为 { $risk }，没有更低的了。
exercise-right-title = 答对了
exercise-is-safe-title = 这一格是安全的
exercise-is-mine-title = 这一格是雷
exercise-safer-title = 还有更安全的格子
exercise-safer = { $cell }的踩雷概率为 { $risk }，而另一格只有 { $lowest }。
exercise-unproved-title = 推不出来
exercise-example-mine = 图中的布局符合所有数字，而其中 { $cell }是雷。
exercise-example-safe = 图中的布局符合所有数字，而其中 { $cell }不是雷。
