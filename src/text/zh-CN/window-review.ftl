## A review

review-end = 对局结束
review-opens = 隔了 { $seconds } 秒，点开框中的格子。
review-chords = 隔了 { $seconds } 秒，双击框中的数字。
review-flags = 隔了 { $seconds } 秒，给框中的格子标雷。
review-questions = 隔了 { $seconds } 秒，给框中的格子标问号。
review-clears = 隔了 { $seconds } 秒，清除框中格子的标记。
review-find-it = 自己找找看
review-overview = { $board }，{ $result }，{ $seconds } 秒
review-player = 玩家：{ $name }
review-hesitations = 最长的停顿
review-hesitation = ≈{ $seconds } 秒：{ $topic }
review-judging = 正在逐步评判…
review-place = 第 { $number } 步，共 { $count } 步
review-mistakes = 失误
review-next-mistake = 下一个失误
review-previous-mistake = 上一个失误
review-slider = 步数
review-slider-tip = 点击或拖动可以浏览整局。
review-summary = 总结
review-graph = 每一步的胜率
legend-title = 图例
moment-row = 第 { $number } 步
review-moves = 每一步
review-point = 走了 { $moves } 步之后：{ $chance }。点击可以跳到这里。
review-weighing = 正在计算每个阶段的胜率…
accuracy-tip = 平均每走十步，你能保住多少胜率。比最佳走法多冒的风险都会拉低它，不论有没有踩雷。达到 98% 就算好。
balance-start-tip = 从开局后的局面接着扫，Minewise 的胜率。
balance-sure-tip = 在这个模式里，只要不出错就一定能赢。
balance-luck-tip = 运气带来或带走的胜率：猜中还是踩雷，开出的数字有没有用。
balance-mistakes-tip = 不必要的猜雷和判雷错误损失的胜率。
balance-over-a-hundred = 每次冒险都算损失，躲过了就算运气。冒险多了，两项都可能超过 100。
balance-guesses-tip = 被迫猜雷时，你的猜法比最佳猜法少了多少个百分点。
balance-end-tip = 上面几行加起来就是这个数（有四舍五入）。
balance-won = 最终获胜
balance-lost = 最终失败
balance-left = 停下时
balance-none = 这个盘面太大或太复杂，算不出胜率。
balance-unweighed = 另有 { $count } 步冒险没有计算损失，算在了运气里。
takeaway = 这局的收获
takeaway-learn = 学习“{ $idea }”
takeaway-practise = 练习“{ $idea }”
takeaway-practise-any = 练习最薄弱的一项
moments-begin = 重走 { $count } 个关键时刻
moments-tip = 每个都先考考你：你会点哪一格？
moment-place = 关键时刻 { $ordinal }/{ $count } · 第 { $number } 步
moment-how = 有安全格就点开安全格，没有就点最值得猜的那一格。
legend-chance-tip = 从每个局面接着扫，Minewise 的胜率。线周围的色带是估计值的误差。
legend-time = 用时
legend-time-tip = 每一步用了多久
legend-guess = 猜得好
legend-guess-tip = 和最好的猜法差不多
legend-inaccuracy-tip = 损失了不到 10% 的获胜机会，或标错了雷
legend-mistake-tip = 损失了 10% 到 30% 的获胜机会
legend-blunder-tip = 损失了 30% 以上的获胜机会
summary-blunders = { $count ->
   *[other] 严重失误
}
summary-mistakes = { $count ->
   *[other] 失误
}
summary-inaccuracies = { $count ->
   *[other] 欠妥
}
balance-title = 胜率的变化（%）
balance-estimate = { $meaning }这是估计值，误差为 ± { $margin } 个百分点。
review-speed = { $share }×
review-speed-tip = 回放速度。点击可以放慢。
