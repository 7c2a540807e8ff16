## The table of guesses

guesses-exact = 胜率：{ $chance }（穷举所有布局，按最佳走法计算）。
guesses-estimate = 胜率：{ $chance }（模拟了 { $layouts } 种布局）。
guesses-no-figure = 这个局面太大或太复杂，算不出胜率。
guesses-no-total = 要有完整的盘面和总雷数才能算胜率。
guesses-column-cell = 格子
guesses-column-risk = 踩雷率
guesses-column-progress = 进展率
guesses-column-win = 胜率
guesses-marks = { $marks }
guesses-mark-best = 最佳
guesses-mark-equal = 同样好
guesses-mark-safest = 最安全
guesses-mark-dead = 死格
guesses-mark-fifty-fifty = 死猜
guesses-not-all = 这里只比较了最有希望的几格。用 --cell X,Y 可以加入别的格子。
guesses-cell-off-board = --cell { $cell } 不在盘面内
guesses-cell-open = --cell { $cell } 已经点开

## The best guess

advice-title = 最佳猜法
advice-try = { $rank ->
    [safest] 建议点开 { $cell }，踩雷率 { $risk }，没有更安全的格子。
    [nearly] 建议点开 { $cell }，踩雷率 { $risk }，没有明显更安全的格子。
   *[other] 建议点开 { $cell }，踩雷率 { $risk }。
}
advice-try-roughly = 建议点开 { $cell }，踩雷率约为 { $risk }。
advice-estimate = 局面太复杂，无法精确计算，所以这只是估计值。
advice-no-total = 不知道这里共有多少颗雷，所以这只是按五格一雷估计的。
advice-one-number = 它的进展率为 { $progress }：开出 { $number } 就能推出 { $safe }安全。
advice-mostly-one-number = 它的进展率为 { $progress }，几乎全靠开出 { $number }，可推出 { $safe }安全。
advice-sure-progress = 只要不踩雷就一定有进展：无论开出几，都能推出 { $safe }安全。
advice-numbers = 它的进展率为 { $progress }，其中最常见的是开出 { $number }（{ $chance }），可推出 { $safe }安全。
advice-fifty-fifty-title = 死猜（二选一）
advice-fifty-fifty = { COUNT($rest) ->
    [1] { $cell }和 { $rest }里必有一颗雷，任何数字都分不出是哪一格。
   *[other] { $cell }和 { $rest }里的雷有两种摆法，任何数字都分不出是哪一种。
}
advice-fifty-fifty-now = 留到后面也没用，不如现在就点开 { $cell }。
advice-fifty-fifty-now-helps = 留到后面也没用，不如现在就点开 { $cell }。猜对了，它的数字也许还能帮上别处。
advice-free-try = 任何数字都无法区分它和 { $partner }。只要其中有雷，迟早都得二选一，所以现在就试并不吃亏。
advice-walled-in = 它和 { $rest }被雷围住了，别处的信息帮不上忙。从这一格下手，扫完这一片的把握最大，为 { $chance }。
advice-only-puts-off = { $other }更安全（踩雷率 { $risk }），但先点它也躲不掉这一猜。
brief-title = 推不出安全格
brief-title-inexact = 没找到安全格
brief-safety = 最好猜 { $cell }。它有 { $safety } 的可能是安全的。
brief-roughly = 最好猜 { $cell }。它大约有 { $safety } 的可能是安全的。
brief-wins = 最好猜 { $cell }。它有 { $safety } 的可能是安全的，按最佳走法，这局的胜率是 { $chance }。
brief-wins-about = 最好猜 { $cell }。它有 { $safety } 的可能是安全的，这局的胜率约为 { $chance }。
brief-fifty-fifty = 它和 { $rest }是死猜，再等也没有用。
brief-safest = 没有比它更安全的格子。
brief-safest-and-telling = 没有比它更安全的格子，而且它有 { $progress } 的可能再推出别的安全格。
brief-telling = 它不是最安全的，但有 { $progress } 的可能再推出别的安全格。
brief-by-outcome = 它不是最安全的，但猜中之后的局面更好扫。
brief-rival = { $cell }有 { $safety } 的可能是安全的。最好猜 { $best }。
brief-rival-roughly = { $cell }大约有 { $safety } 的可能是安全的。最好猜 { $best }。

## Another cell against the best

advice-equal-title = 同样好
advice-worse-title = 较差的猜法
advice-unrated-title = 与最佳猜法比较
advice-rival = 拿 { $cell }和最佳的 { $best }比一比。
advice-rival-needless = { $cell }的踩雷率为 { $risk }，而 { $best }是安全的，先点它也许能得到新信息。
advice-other = { $lean ->
    [safer] { $other }更安全（踩雷率 { $risk }），但它
    [riskier] { $other }更危险（踩雷率 { $risk }），而且它
   *[level] { $other }的踩雷率差不多，但它
}
advice-dead = { advice-other }只可能开出 { $number }，给不了新信息。
advice-pocket = { advice-other }和 { $pocket }被封在一处，打不开通往别处的路。把这一片留到最后，也许靠数雷就能解开。
advice-no-progress = { advice-other }开出什么都推不出安全格，{ $best }的进展率则有 { $more }。
advice-less-progress = { advice-other }的进展率只有 { $less }，不如 { $best }的 { $more }。
advice-dead-ends = { advice-other }可能走进死胡同：有 { $chance } 的概率，推出的安全格全是不点也知道数字的死格。
advice-fewer-cells = { advice-other }有进展时推出的安全格较少，平均 { $less } 格，不如 { $best }的 { $more } 格。
advice-worse-next = { advice-other }没有进展时，下一猜更危险：踩雷率平均为 { $higher }，点 { $best }之后则是 { $lower }。
advice-safer = { $other }更安全，踩雷率为 { $risk }。
advice-riskier = { $other }更危险：踩雷率为 { $risk }，而 { $best }是 { $lower }。
advice-riskier-for-progress = { $other }的进展率更高（{ $progress }），但也更危险：踩雷率为 { $risk }，而 { $best }是 { $lower }。
advice-both = { $despite ->
    [yes] 不过总的来看，{ $best }和 { $other }
   *[no] { $best }和 { $other }
}
advice-equal-exactly = { advice-both }同样好：按最佳走法，胜率都是 { $chance }。
advice-equal-in-playouts = { advice-both }在模拟中分不出高下：胜率相差 { $gap } 个百分点。
advice-leans = 模拟结果略偏向 { $other }（高 { $points } 个百分点），但还不足以下结论。
advice-wins-exactly = 按最佳走法，{ $best }的胜率是 { $more }，{ $other }是 { $less }。
advice-wins-in-playouts = 模拟中，{ $best }的胜率比 { $other }高 { $points } 个百分点。
advice-only-the-search = 光看踩雷率和进展率解释不了这个差别，依据是对所有布局的穷举。
advice-only-the-playouts = 光看踩雷率和进展率解释不了这个差别，依据只有模拟结果。
advice-by-search = 穷举所有布局可知，{ $best }的胜率不比它低。
advice-by-estimate = 助手估计 { $best }的胜率更高，但说不出简单的理由。

## A guess that was made

hindsight-title = 你的猜法
hindsight-sound-title = 猜得合理
hindsight-unlucky-title = 运气不好
hindsight-costly-title = 有更好的走法
hindsight-best = { $cell }就是最佳猜法。当时踩雷率为 { $risk }，胜率为 { $chance }。
hindsight-solvers-own = 助手也会点 { $cell }。这个局面太大或太复杂，算不出胜率。
hindsight-fifty-fifty = 这一猜迟早躲不掉，你的选法没有问题。
hindsight-equal = 你点的 { $cell }踩雷率为 { $risk }，并不比助手选的 { $best }差。
hindsight-cost = 点 { $cell }而不点 { $best }，让胜率降低了 { $points } 个百分点。
hindsight-needless = 你冒了 { $risk } 的风险去点 { $cell }，而当时 { $best }是安全的。
hindsight-unrated = 你点了 { $cell }，助手会点 { $best }。这个局面太大或太复杂，算不出两者差多少。
hindsight-bad-luck = 这是运气不好，不是失误。

## Where a risk comes from

odds-title = 为什么是 { $risk }？
odds-ways = { $cell }附近的雷有 { $ways } 种摆法。{ COUNT($shares) ->
    [1] 它是雷的只有一种，占 { $risk }。
   *[other] 它是雷的有 { COUNT($shares) } 种，分别占 { $shares }，合计 { $risk }。
}
odds-way = { $mines } 颗雷{ $arrangements ->
    [1] { "" }
   *[other] ，{ $arrangements } 种排列
}
odds-even = 每种摆法用的雷数相同，所以可能性一样大。
odds-even-arrangements = 算上雷在各组内的不同位置，共有 { $all } 种排列，其中 { $mined } 种它是雷。每种排列用的雷数相同，所以可能性一样大。
odds-arrangements = 一种摆法里，雷在各组内有几种排列，就要算几次。
odds-fewer-weigh-more = 用 { $fewer } 颗雷的排列，可能性是用 { $more } 颗的 { $times } 倍：它留给别处的雷更多，别处的放法正好是 { $times } 倍。
odds-more-weigh-more = 用 { $more } 颗雷的排列，可能性是用 { $fewer } 颗的 { $times } 倍：别处已经很挤，雷再多，放法反而变少。
odds-weigh-alike = 用 { $fewer } 颗雷和用 { $more } 颗雷的排列，可能性差不多，因为别处凑足总雷数的放法差不多一样多。
odds-weights = 所以各摆法的权重依次是 { $weights }，{ $mined } ÷ { $all } = { $risk }。
odds-few-layouts = 整个盘面只剩 { $all } 种布局，可能性都一样，其中 { $mined } 种它是雷。
odds-even-further = 顺着数字往远处推，每种摆法用的雷数相同，相符的布局也一样多。
odds-in-part = 更远处的数字也有影响：每种摆法的占比，算的是整个盘面上与它相符的所有布局。
odds-thrift = 沿着这一串数字，最可能的摆法平均用 { $likeliest } 颗雷，最少见的用 { $rarest } 颗。这里雷越少越有可能：每少一颗，别处的放法约变为 { $times } 倍。
odds-crowding = 沿着这一串数字，最可能的摆法平均用 { $likeliest } 颗雷，最少见的用 { $rarest } 颗。别处已经很挤，所以这里雷越多越有可能：每多一颗，别处的放法约变为 { $times } 倍。
odds-away = { $cells ->
    [1] 未确定的格子里，只有 { $cell }不挨着任何数字。
   *[other] 包括 { $cell }在内，有 { $cells } 格不挨着任何数字，它们的踩雷率都一样。
}
odds-away-all = 还有 { $left } 颗雷没确定，也没有数字提示它们在哪：{ $left } ÷ { $cells } = { $risk }。
odds-away-frontier = 还有 { $left } 颗雷没确定。挨着数字的 { $frontier } 个未定格里，平均有 { $held } 颗。
odds-away-rest = 剩下 { $rest } 颗，{ $rest } ÷ { $cells } = { $risk }。

## What a number would bring

outcome-wins = 直接获胜
outcome-frees = 推出 { $safe } 个安全格{ $mines ->
    [0] { "" }
   *[other] 和 { $mines } 颗雷
}
outcome-frees-none = { $mines ->
    [0] 推不出新结论
   *[other] 推出 { $mines } 颗雷
}
outcome-stuck = { outcome-frees-none }；下一猜踩雷率至少 { $risk }
