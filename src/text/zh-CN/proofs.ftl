# The English file says what the arguments are. For the spacing: a link to a number begins and ends
# with a letter or a digit, and a link to cells begins with one and ends with a Han character.

## What a link is called

link-clue = { $place } 处的 { $number }
link-numbers-listed = { $places } 处的各个数字
link-cell = { $place } 格
mark-clue = { $mark }
mark-numbers = { $mark } 里的各个数字
mark-cell = { $mark } 格
mark-group = { $mark } 区
link-listed = { $places } 这 { COUNT($places) } 格
link-listed-in-part = { $places } 及另外 { $more } 格
link-known = { $count } 颗已知的雷
link-supposed = { $count } 颗假设的雷
link-own-mines = { $count } 颗雷
link-all-known = 已知的雷

proof-paragraph = { $start }{ $next }
proof-too-hard = 这个局面太复杂，无法在限定时间内讲清楚

## Names

grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 极难

technique-filled = 格数刚好
technique-satisfied = 雷已找齐
technique-one-one = 1-1 定式
technique-one-two = 1-2 定式
technique-one-two-one = 1-2-1 定式
technique-one-two-two-one = 1-2-2-1 定式
technique-reduction = 化简
technique-hole = 挖坑
technique-triangle = 三角定式
technique-corner = 拐角定式
technique-between = 两数夹一
technique-chain = 连锁推理
technique-contradiction = 反证法
technique-mine-count = 数雷

step-variant = { $technique }（这里是 { $needs }）

## Nudges

nudge-look = 看看 { $clues }。
nudge-filled = 数一数它周围未开的格子，其中必须有几颗雷？
nudge-satisfied = 数一数它周围已知的雷，还差吗？
nudge-one-one = 其中一个数字的雷只能在哪儿？这对另一个数字意味着什么？
nudge-one-two = 它们的公共格里最多能有几颗雷？
nudge-one-two-one = 中间数字的两颗雷能挨在一起吗？
nudge-one-two-two-one = 从两头分别当作 1-2 来看。
nudge-reduction = 先把每个数字减去已知的雷，再作比较。
nudge-triangle = 比较这两个数字，留意它们拐了弯的公共格。
nudge-between = 中间的数字和两边的数字各能共用几颗雷？
nudge-chain = 假设某一格是雷或不是雷，再一个数字一个数字地推下去。
nudge-contradiction = 假设某一格是雷或不是雷，看看哪里会出现矛盾。
nudge-mine-count = 把这些数字还差的雷数和剩余雷数比一比。
nudge-mines-left = 还剩几颗雷没找到？

## Wording that the sentences below share

proof-safe = { COUNT($safe) ->
    [1] { $safe }安全
   *[other] { $safe }都安全
}
proof-mines = { COUNT($mines) ->
    [1] { $mines }是雷
   *[other] { $mines }都是雷
}
proof-conclusion = { COUNT($mines) ->
    [0] { proof-safe }
   *[other] { COUNT($safe) ->
        [0] { proof-mines }
       *[other] { proof-mines }，{ proof-safe }
    }
}
proof-need = { $found ->
    [0] 需要 { $need } 颗雷
   *[other] 还差 { $need } 颗雷
}
proof-most = { $most } 颗雷

## One number

proof-filled = { $clue } 周围只有 { COUNT($mines) } 格未开，所以 { proof-mines }。
proof-filled-after-safe = 除去已知安全的格子，{ $clue } 周围只剩 { COUNT($mines) } 格，所以 { proof-mines }。
proof-filled-after-mines = { $clue } 周围有 { $known }，还差 { COUNT($mines) } 颗，又正好只剩 { COUNT($mines) } 格，所以 { proof-mines }。
proof-satisfied = { $clue } 周围已经有 { $known }，所以 { proof-safe }。
proof-satisfied-zero = { $clue } 周围没有雷，所以 { proof-safe }。

## "Why?" on a number

number-title = 这个数字还差什么
number-done = { $clue } 不差雷了，周围也没有要点开的格子。
number-needs-more = { $clue } 周围有 { $known }，还差 { $need } 颗，就在 { $cells }里。
number-unproved-flags = { $flags }上的旗不算在内，因为由数字推不出那里是雷。

## Many easy steps at once

proof-easy-run-title = 先看简单的
proof-easy-run = 一个数字一个数字地看，就能推出图中标出的 { $mines } 颗雷{ $safe ->
        [0] 。
       *[other] 和 { $safe } 个安全格。
    }

## Subtracting known mines

proof-reduce-one = { $a } 减去 { $known }，相当于 { $a_need }。
proof-reduce-two = 减去{ $known }后，{ $a } 相当于 { $a_need }，{ $b } 相当于 { $b_need }。
proof-reduce-three = 减去{ $known }后，{ $a } 相当于 { $a_need }，{ $b } 相当于 { $b_need }，{ $c } 相当于 { $c_need }。
proof-reduce-four = 减去{ $known }后，{ $a } 相当于 { $a_need }，{ $b } 相当于 { $b_need }，{ $c } 相当于 { $c_need }，{ $d } 相当于 { $d_need }。

## Patterns

proof-one-one-inner = { $clue } { proof-need }，只能在 { $shared }里。
proof-one-one-outer = { $shared }也都挨着 { $clue }，那里的 { $need } 颗雷正好满足了它，所以 { proof-safe }。

proof-one-two-limit = { $large } { proof-need }，但 { $shared }里最多只有 { $most } 颗，再多 { $small } 就超了。
proof-one-two-mines = 这样 { $large } 在 { $shared }之外还得有 { COUNT($mines) } 颗雷，又正好只剩 { COUNT($mines) } 格，所以 { proof-mines }。
proof-takes-all = { $large } 还得有 { proof-most }在 { $shared }里，这正好满足了 { $small }，所以 { proof-safe }。

proof-one-two-one-apart = { $middle } { proof-need }，都在 { $cells }里。两颗雷要是挨在一起，{ $a } 或 { $b } 周围就会多出一颗。
proof-one-two-one-mines = 所以 { $middle } 的雷只能一头一颗：{ proof-mines }。
proof-all-satisfied = 这样 { $clues } 的雷都齐了，所以 { proof-safe }。

proof-one-two-two-one-first = { $large } { proof-need }，而受 { $small } 限制，{ $shared }里最多只有 1 颗，所以 { proof-mines }。
proof-one-two-two-one-second = 另一头同理：受 { $small } 限制，{ $shared }里最多只有 1 颗雷，{ $large } 还得再有一颗，所以 { proof-mines }。

## One number between two others

proof-between-gives = { $clue } { proof-need }，{ $rest }最多放得下 { COUNT($rest) } 颗，所以 { $shared }里至少有 { $fewest } 颗。
proof-between-fed = { $clue } { proof-need }，{ $a_shared }和 { $b_shared }加起来已经{ COUNT($safe) ->
        [0] 够了。
       *[other] 够了，所以 { proof-safe }。
    }
proof-between-fed-mines = { $shared }里要是多于 { proof-most }，{ $clue } 就超了，所以 { $side } 周围其余的格子都得是雷：{ proof-mines }。
proof-between-short = { $clue } { proof-need }，{ $a_shared }和 { $b_shared }加起来最多只有 { $sum } 颗，还差 { COUNT($mines) } 颗，所以 { proof-mines }。

## Supposing the opposite

proof-suppose = { $supposed ->
    [mine] 假设 { $cell }是雷。
   *[safe] 假设 { $cell }不是雷。
}
proof-suppose-too-long = { $supposed ->
    [mine] 如果 { $cell }是雷，怎么摆都无法同时满足 { $clues }。情况太多，不一一列举。
   *[safe] 如果 { $cell }不是雷，怎么摆都无法同时满足 { $clues }。情况太多，不一一列举。
}
proof-opposite = { $supposed ->
    [mine] 假设不成立，所以 { $cell }一定安全。
   *[other] 假设不成立，所以 { $cell }一定是雷。
}
proof-opposite-and-alike = { proof-opposite }{ $cells }同理。
proof-then-satisfied = 这时 { $clue } 已经满足，于是 { proof-conclusion }。
proof-then-filled = 这时 { $clue } 周围剩下的格子刚好够数，于是 { proof-conclusion }。
proof-then-one-one = 这时 { $a } 还差的 { proof-most }都在 { $shared }里，正好满足了 { $b }，于是 { proof-conclusion }。
proof-then-one-two = 这时 { $b } { proof-need }，而受 { $a } 限制，{ $shared }里最多只有 { $most } 颗，于是 { proof-mines }。
proof-clash-too-many = 可这样 { $clue } 周围就有 { $mines }共 { COUNT($mines) } 颗雷，多了，矛盾。
proof-clash-too-few = { COUNT($rest) ->
    [0] 可这样 { $clue } 周围就没有格子能放雷了，矛盾。
   *[other] 可这样 { $clue } 周围只有 { $rest }能放雷，最多 { COUNT($rest) } 颗，不够，矛盾。
}
proof-clash-squeezed = 可这样 { $a } { proof-need }，却凑不够：受 { $b } 限制，{ $shared }里最多只有 { $most } 颗，{ COUNT($rest) ->
        [0] 此外又没有别的格子，矛盾。
       *[other] { $rest }又只放得下 { COUNT($rest) } 颗，矛盾。
    }
proof-case-mine = 下面分两种情况。先假设 { $cell }是雷。
proof-case-safe = 这种情况不成立，再假设 { $cell }不是雷。
proof-cases-fail = 两种情况都不成立：{ $cell }是不是雷都有矛盾。

## The mine count

proof-count-all-found = 所有的雷都已找到，所以 { proof-safe }。
proof-count-all-mines = 剩下的格子和剩下的雷一样多，所以 { proof-mines }。
proof-count-total = 全盘共有 { $total } 颗雷。
proof-count-left = { proof-count-total }除去 { $known }，{ proof-count-remain }。
proof-count-remain = 还剩 { $left } 颗
proof-count-clue = { $clue } { proof-need }，就在 { $cells }里。
proof-count-clues = 要满足 { $clues }，不管怎么摆，{ $cells }里{ proof-count-sum }。
proof-count-sum = { $bound ->
    [least] 至少有 { $sum } 颗雷
    [most] 最多有 { $sum } 颗雷
   *[exactly] 有 { $sum } 颗雷
}
proof-count-held = { $groups ->
    [1] 也就是说 { $held }里{ proof-count-sum }
   *[other] 这几处互不重叠，合起来 { $held }里{ proof-count-sum }
}
proof-count-safe = { proof-count-held }，别处就没有雷了，所以 { proof-safe }。
proof-count-mines = { proof-count-held }。全盘{ proof-count-remain }，而别处只有 { COUNT($mines) } 格，所以 { proof-mines }。
proof-count-overdrawn = 可这样就有 { $supposed }，而没找到的雷只有 { $before } 颗，矛盾。
proof-count-to-place = 没找到的雷有 { $before } 颗，除去 { $supposed }，{ proof-count-remain }。
proof-count-no-room = 可是{ proof-count-remain }雷，{ COUNT($rest) ->
        [0] 却没有格子可放，矛盾。
       *[other] 而 { $rest }只放得下 { COUNT($rest) } 颗，矛盾。
    }
proof-count-too-many = { proof-count-held }，超过了剩下的 { $left } 颗，矛盾。
proof-count-too-few = { proof-count-held }，{ COUNT($rest) ->
        [0] 此外又没有别的格子
       *[other] { $rest }又只放得下 { COUNT($rest) } 颗
    }，剩下的 { $left } 颗雷放不完，矛盾。
