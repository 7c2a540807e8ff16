## Today

today = 今日
today-about = 一个盘面，三道题，大约五分钟。
today-keep-streak = 扫完一个盘面或做一道题，连续天数就不会断。
today-begun = 今天已计入连续天数。
today-done = 今天的都做完了。明天有新盘面。
today-puzzles = 三道题
today-puzzles-about = 每道题一个思路，难度会跟着你的水平调整。
today-puzzles-state = 已做 { $done }/{ $count } · { $rating }
today-solve = 开始做题
today-practice = 复习
today-practised = 今天已复习
today-topics-due = 该复习了：{ $topics }
today-mistakes-due = 你的对局里有 { $count } 个局面要复习
streak = 连续 { $count } 天
streak-tip = 连续玩每日盘面、做题或复习的天数。最长 { $best } 天。
streak-best-name = 最长连续天数
streak-best-tip = 连续玩每日盘面、做题或复习的最多天数

## The daily board

daily-board = 今日盘面
daily-about = { $grade }，{ $side }×{ $side }。不用猜，只记第一次的成绩。
daily-play = 开始
daily-begun = 已经开始了。
daily-given-up = 第一次没有扫完。
daily-won = 胜利，用时 { $seconds } 秒
daily-lost = 失败，打开了 { $cleared }%
daily-with-help = { $result }（用了辅助）
daily-copy = 复制成绩
daily-back = 回到“今日”
puzzle-skip = 跳过，算做错
puzzle-hint = 提示，算做错
daily-copied = 成绩已复制。别人把它粘贴到 Minewise，就能玩同一个盘面。
daily-earlier = 往日盘面
daily-first-try = { $date } 的每日盘面
daily-later-try = { $date } 的每日盘面（重玩）
daily-too-early = { $date } 的盘面还没到时间。
daily-share =
    Minewise { $date } · { $grade }
    { $bar }
    { $result }

## The calendar

date = { $month }{ $day }日 { $weekday }
month-of-year = { $year }年{ $month }
month-earlier = 上个月
month-later = 下个月
weekday = { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short = { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month = { $month }月

## Puzzles

puzzles = 做题
puzzles-more = 继续做题
puzzles-done = 今天的题做完了
puzzles-solved = 一次做对
puzzles-solved-tip = 所有计分题里，没用提示、一次做对的题数
puzzle-place = 第 { $number } 题，共 { $count } 题
puzzle-solved-by = 解出来了：{ $topic }
puzzle-rated = 这道题的等级分是 { $rating }。
puzzle-help-tip = 用提示或跳过都算做错。
puzzle-is-cut = 淡色格子之外还有盘面，淡色格子不能点。
puzzle-next = 下一题
rating = 等级分
rating-tip = 做对就涨，题越难涨得越多。等级分大约在 400 到 2800 之间。
rating-is = 你的等级分：{ $rating }
rating-moved = 你的等级分：{ $rating }（{ $change }）
rating-none = 还没有等级分
rating-unsettled = 等级分刚开始变化较大，大约 30 题后会稳定下来。
rating-plot = 每道题之后的等级分
rush = 冲刺
rush-about = 限时三分钟，错三题结束，越来越难
rush-state = 做对 { $right } 题 · 做错 { $misses }/{ $most }
rush-score = 做对 { $right } 题
rush-new-best = 做对 { $right } 题，新纪录！
rush-best = 冲刺纪录：{ $best } 题
rush-best-name = 冲刺纪录
rush-missed = 已经错了三题。
rush-timed-out = 三分钟到了。
my-mistakes = 错题本
mistake-place = 来自你的对局 · { $number }/{ $count }
mistakes-done = 这次就到这里
mistakes-left = { $count ->
        [0] 错题全都掌握了。
       *[other] 还有 { $count } 个局面会再次出现，帮你记牢。
    }
key-moments = 关键时刻
moment-played = 对局中你选的是框出的格子。{ $verdict }
moment-verdict = { $name }。{ $reason }

## Where the course starts

aim-question = 你想学什么？
aim-new = 我是扫雷新手
aim-new-about = 从数字的含义学起
aim-win = 我想多赢几局
aim-win-about = 定式、更深的推理，还有怎么猜雷
aim-speed = 我想扫得更快
aim-speed-about = 双击、少标雷、提前判雷
aim-place-me = 拿不准？先做几道题看看
aim-change = 换个起点
placement = 从哪里学起
placement-done = 从“{ $unit }”学起
placement-earlier = 这几道题已经够判断了。其他课程也随时可以学。

## Milestones

progress-games = 对局
milestones = 里程碑
milestones-state = 已达成 { $done }/{ $count }。对局要不用辅助获胜才算。
milestone-reached = 达成里程碑：{ $milestone }！
milestone-title = 达成里程碑！
milestone-earned = 已达成
milestone-to-come = 未达成
milestone-win = 赢一局{ $board }
milestone-under = { $board }进 { $seconds } 秒
milestone-no-flags = 盲扫赢下中级或高级
milestone-efficient = 中级或高级效率达到 100%
milestone-wins = 累计赢 { $count } 局
milestone-streak = 连续 { $count } 天来玩
milestone-rating = 等级分达到 { $rating }
milestone-rush = 一次冲刺做对 { $count } 题
