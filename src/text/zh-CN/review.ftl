## Verdicts on moves: a name, and a sentence

verdict-first-click-name = 第一下
verdict-first-click = 第一下之前没有任何信息。
verdict-proven-name = 有理有据
verdict-proven = 这一步可以由数字推出。
verdict-forced-guess-name = 被迫猜雷
verdict-forced-guess = 当时没有安全格。这一步的踩雷概率为 { $risk }，最低的为 { $lowest }。
verdict-forced-guess-safest = 当时没有安全格。这一步的踩雷概率为 { $risk }，已经是最低的了。
verdict-needless-guess-name = 不必要的猜雷
verdict-needless-guess = 这一格的踩雷概率为 { $risk }，而当时别处能推出安全格。
verdict-needless-guess-lead-in = 当时可以这样走：
verdict-provable-mine-name = 误踩明雷
verdict-provable-mine = 由数字可以推出这一格是雷。
verdict-wrong-flag-name = 标错雷
verdict-wrong-flag = 这面旗下面没有雷。
verdict-unproven-flag-name = 无依据标雷
verdict-unproven-flag = 这一格确实是雷，但当时还推不出来。
verdict-unsettled-flag = 当时还推不出这一格是雷，而在公平模式里，没推出来的雷还可能换位置。
verdict-fifty-fifty = 这个二选一靠任何数字都解不开，早猜晚猜都一样。
verdict-note-name = 记号
verdict-note = 取消标雷、标问号，或在第一下之前标雷，都没有风险。
verdict-unjudged-name = 未评判
verdict-unjudged = 局面太复杂，无法在限定时间内评判。
verdict-risky-cell = 风险出在这次双击点开的 { $cell }。
verdict-other-name = 其他
