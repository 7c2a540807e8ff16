## A review

review-end = 对局结束
review-opens = 隔了 { $seconds } 秒，点开框中的格子。
review-chords = 隔了 { $seconds } 秒，双击框中的数字。
review-flags = 隔了 { $seconds } 秒，给框中的格子标雷。
review-questions = 隔了 { $seconds } 秒，给框中的格子标问号。
review-clears = 隔了 { $seconds } 秒，清除框中格子的标记。
review-play-from-here = 从这里接着玩
review-find-it = 自己找找看
review-overview = { $board }，{ $result }，{ $seconds } 秒
review-hesitations = 最长的停顿
review-hesitation = 第 { $number } 步停了 { $seconds } 秒：{ $topic }
review-judging = 正在逐步评判…
review-place = 第 { $number } 步，共 { $count } 步
review-mistakes = 失误
review-next-mistake = 下一个失误
review-previous-mistake = 上一个失误
review-slider = 步数
review-slider-tip = 每一步的用时。拖动可以浏览整局。

## Records

records-board = 盘面
league = { $board }，{ $mode }
records-fair = 独立完成
records-other = 借助助手或已知盘面
records-reading = 正在读取历史…
records-empty = 这里还没有对局，扫完一局就会出现。
records-only-fair = 这种盘面的对局都是你独立完成的。
records-only-other = 这种盘面的对局都借助了助手，或是已知盘面。
records-best-times = 最好成绩
records-all-games = 全部对局
total-games = 局数
total-won = 胜率
total-streak = 连胜
total-best-streak = 最长连胜
total-best-time = 最快用时
total-mean-time = 平均用时
total-best-speed = 最高 3BV/s
total-best-efficiency = 最高效率
total-mean-guesses = 胜局平均猜雷
plot-title = 每场胜局的用时（秒），以及最近十场的平均值
plot-win = 胜局
plot-mean = 平均
column-when = 时间
column-result = 结果
column-time = 用时
column-guesses = 猜雷
row-won = 胜
row-won-paused = 胜（暂停过）
row-lost = 负
row-abandoned = 放弃
ago-just-now = 刚刚
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前
ago-years = { $count } 年前

## A position from elsewhere

study = 分析局面
study-how = 编辑方法：先在盘面下方选一个数字再点格子，或指向格子直接按数字键。按退格键可以把它盖上。
study-clear = 清空
study-clear-tip = 盖上所有格子
study-all-mines = 总雷数
brush-ask = 提问
brush-ask-tip = 点格子只提问，不改动局面
brush-cover = 盖上
brush-cover-tip = 点格子把它盖上
brush-flag = 标雷
brush-number-tip = 点格子填入这个数字
