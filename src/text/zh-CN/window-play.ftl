## The top bar

board-tip = { $width }×{ $height }，{ $mines } 颗雷
more-boards = 更多盘面
choose-board = 选择盘面
menu-custom = 自定义…
choose-mode = 选择模式
classic = 经典
classic-tip = 随机布雷，有时只能猜
no-guess = 无猜
no-guess-tip = 只出全靠推理就能扫完的盘面
any-grade = 不限难度
no-guess-grade-tip = 只出最难一步为“{ $grade }”的无猜盘面
fair-play = 公平
fair-play-tip = 无法判雷时，猜雷必定安全
strict = 严格公平
strict-short = 严格公平
strict-tip = 不得不猜时必定安全，不必猜却猜了则必定踩雷
pause = 暂停
resume = 继续
records-tip = 最好成绩与历史对局
learn-tip = 课程与练习

## On and under the board

paused = 已暂停
paused-how = 点一下或按 P 继续
first-tip = 卡住了？右边的助手能给提示。按 F1 看规则。
dealing = 正在生成无猜盘面…
fair-judging = 正在判断这一步是不是猜雷…
end-won = 扫完了，用时 { $seconds } 秒
end-provable-mine = 踩了本可判出的雷
end-needless-guess = 输在不必要的猜雷
end-forced-guess = 只能猜，运气不好
end-weaker-guess = 输在猜得不够好
end-fast-start = 开局盲点踩了雷
end-newcomer = 复盘一下，看看是怎么回事。
end-lost = 踩雷了
end-bests = { $bests }新纪录！
end-bests-paused = { $bests }新纪录（暂停过）
play-again = 再来一局
review-tip = 看看这局哪里走得好、哪里有损失、该学什么
retry = 重玩此盘面
retry-short = 重玩
retry-tip = 用同样的布局再玩一次
take-back = 悔一步
take-back-tip = 撤回这一步，接着玩

## Dialogs

custom = 自定义盘面
custom-not-numbers = 宽、高和雷数都必须是整数。
custom-density = 雷的密度为 { $density }，高级是 20.6%。
custom-start = 开始
guard-title = 这一步没有把握
guard-question = 别处还有肯定安全的格子。仍要冒险吗？
guard-mine = 现在没有一定安全的格子，但这一格一定是雷。
guard-chord = 这次双击会点开一个可能是雷的格子。请检查框中数字旁边的旗。
guard-thinking = 助手还在计算。要冒这个险吗？
guard-keep-looking = 再找找
guard-open = 就点这里
undealable-title = 没找到这样的盘面
undealable-resize = 修改大小…
undealable-any-grade = 不限难度
undealable-allow-guesses = 允许猜雷

## Auto-solve

auto-solve = 自动扫雷
auto-keep-going = 需要猜雷时也不停
auto-guess = 猜
auto-consent = 按“猜”就冒这个险，也可以自己走。
auto-steps = 已走的步骤，点一下可回到那一步。
auto-step-row = { $number }. { $summary }
pace-slow = 慢速
pace-steady = 中速
pace-fast = 快速
pace-instant = 瞬间
start-at-mark = 从有标记的格子开始。
start-anywhere = 第一下总是安全的。

## Fair play

fair-guess-is-safe = 公平模式下，现在猜哪一格都安全。下面的数字是按经典模式算的。

## Before and after a game

checkpoint = 关卡
next-review = 复盘这一局
next-continue = 继续学习
next-invitation = 从数字的含义，一直学到赢下第一局高级
next-checkpoint-passed = 过关了！
next-checkpoint-rule = 不借助提示获胜即可过关。一旦用了提示，这局就只算练习。可以反复尝试。
next-own-games = 来自你的实战
next-missed = 你漏看的 { $count } 个安全格
next-course = 扫雷课程
next-checkpoint-void = 这一局只算练习，不能过关。准备好了就开新的一局。
more-measures = 全部指标
live-rate = 点击/秒
live-rate-tip = 平均每秒的点击数
live-open = 已开
live-open-tip = 已点开的安全格所占的比例
ghost = 影子，{ $seconds } 秒
ghost-you = 你
