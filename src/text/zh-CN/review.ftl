## Verdicts on moves: a name, and a sentence

verdict-first-click-name = 第一下
verdict-first-click = 第一下之前没有任何信息。
verdict-fast-start-name = 开局盲猜
verdict-fast-start = 这一下紧跟着第一下，根本来不及看数字。这是为了抢时间而冒险，不算推理失误。
verdict-proven-name = 判雷正确
verdict-proven = 这一步可以由数字推出。
verdict-forced-guess-name = 被迫猜雷
verdict-forced-guess = 当时推不出安全格。这一步的踩雷率为 { $risk }，最低的为 { $lowest }。
verdict-forced-guess-safest = 当时推不出安全格。这一步的踩雷率为 { $risk }，已经是最低的了。
verdict-needless-guess-name = 不必要的猜雷
verdict-needless-guess = 这一格的踩雷率为 { $risk }，而当时别处能推出安全格。
verdict-needless-uncounted = 这一格是猜的，而当时别处能推出安全格。局面太复杂，算不出它的踩雷率。
verdict-needless-guess-lead-in = 当时可以这样推出安全格：
verdict-provable-mine-name = 判雷错误
verdict-provable-mine = 由数字可以推出这一格是雷。
verdict-wrong-flag-name = 标错雷
verdict-wrong-flag = 这面旗下面没有雷。
verdict-unproven-flag-name = 无依据标雷
verdict-unproven-flag = 这一格确实是雷，但当时还推不出来。
verdict-unsettled-flag = 当时还推不出这一格是雷，而在公平模式里，没推出来的雷还可能换位置。
verdict-fifty-fifty = 这是死猜，靠任何数字都解不开，早猜晚猜都一样。
verdict-note-name = 记号
verdict-note = 取消标雷、标问号，或在第一下之前标雷，都没有风险。
verdict-unjudged-name = 未评判
verdict-unjudged = 局面太复杂，无法在限定时间内评判。
verdict-risky-cell = 风险出在这次双击点开的 { $cell }。
verdict-other-name = 其他

## What a move cost

rating-best = 最佳猜法
rating-good = 不错的猜法
rating-harmless = 无碍
rating-inaccuracy = 欠妥
rating-mistake = 失误
rating-blunder = 严重失误
toll = 当时的胜率是 { $before }，这一步让它少了 { $points } 个百分点。
toll-too-small = 这一步的损失小到测不出来。
toll-nothing = 这一步没有损失：最佳走法的胜率也一样。

## Why a game was lost

downfall-provable-mine = 你点开了一个可以推出是雷的格子。
downfall-needless-guess = 别处能推出安全格，你却猜了雷。
downfall-wrong-flag = 你在标错的旗旁边双击了。
downfall-weaker-guess = 当时只能猜雷，但别的格子要好得多。
downfall-forced-guess = 当时只能猜雷，结果猜错了。
downfall-fast-start = 开局盲猜时踩到了雷。

## An answer at a key moment

marking-safe = 答对了：你选的格子可以证明是安全的。
marking-good-guess = 答对了：这里推不出安全格，也没有明显更好的猜法。它的踩雷率为 { $risk }。
marking-fifty-fifty = 可以：这是死猜，靠任何数字都解不开，现在猜也一样。
marking-mine = 由数字可以推出这一格是雷。再试试别的。
marking-needless = 这一格的踩雷率为 { $risk }，而别处能推出安全格。再试一次。
marking-weak-guess = 它的踩雷率为 { $risk }，更好的猜法胜率能高 { $points } 个百分点。再试一次。
marking-too-hard = 局面太复杂，无法评判这一格。

## The one thing to learn. $idea is the title of a lesson.

takeaway-needless = 猜雷之前先找找安全格。第 { $number } 步时，用“{ $idea }”就能找到。
takeaway-haste = 第 { $number } 步时别处能推出安全格，你却猜了。这样猜能省时间，但会多输。
takeaway-mine = 点开之前先确认一下。第 { $number } 步那一格，用“{ $idea }”就能推出是雷。
takeaway-flag = 推出来了再标雷。第 { $number } 步那一格，用“{ $idea }”就能推出是安全的。
takeaway-chord = 双击只认你的旗。第 { $number } 步双击时，旁边有一面旗并没有依据。
takeaway-guess = 猜雷也有高下。第 { $number } 步有更好的猜法，“{ $idea }”这一课讲的就是怎么找。
takeaway-unproved = 只标、只开数字能推出来的格子。
takeaway-unlucky = 没有发现失误。当时只能猜雷，是运气不好。
takeaway-fast-start = 开局盲猜是拿胜率换时间。想多赢，就看清了再点第二下。
takeaway-slowest = 没有发现失误。最花时间的是“{ $cause }”，共约 { $seconds } 秒。
takeaway-sound = 没有发现失误。换个更难的盘面，能学到更多。

## The summary of a game

toll-title = { $rating }：{ $verdict }
weaker-guess = 猜得不够好
accuracy = 准确率
accuracy-scale = 准确率达到 98% 就算好，最佳走法为 100%。
accuracy-partial = 有 { $count } 步太复杂，无法评判，没有计入准确率。
accuracy-unknown = 有 { $count } 步太复杂，无法评判，所以算不出准确率。
unjudged-moves = 未评判步数
fast-start = 开局盲猜了 { $count } 下，这样约有 { $risk } 的对局会踩雷。它不计入准确率。
cli-fatal-fault = { $title }。这局就输在这一步。
chance-of-winning = 胜率
balance-start = 第一下之后
balance-fast-start = 开局盲猜之后
balance-luck = 运气
balance-mistakes = 不必要的冒险
balance-guesses = 猜得不够好
losses-missed = 你最常漏看的是“{ $idea }”，因此输了 { $count } 局。
losses-chords = 双击只认你的旗，所以推出来了再标雷。
losses-guesses = 你最常输在被迫猜雷上。没人能每次都猜中，但猜得好就能多赢。
