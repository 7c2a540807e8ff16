## The top bar

menu-custom = 自定义…
picker = 盘面与模式
picker-modes = 模式
picker-boards = 其他盘面
board-about = { $width }×{ $height }，{ $mines } 颗雷
custom-about = 大小、雷数和 3BV 都由你定
standard = 标准
standard-about = 随机布雷，有时只能猜。
no-guess-about = 全靠推理就能扫完。可以选择推理的难度。
fair-play-about = 不得不猜时，一定不会踩雷。即“准无猜”。
strict-about = 不得不猜时一定安全，不必猜却猜了则一定踩雷。即“弱无猜”。
panel-hide = 收起侧栏
panel-show = 显示侧栏
no-guess = 无猜
any-grade = 不限
fair-play = 公平
strict = 严格公平
pause = 暂停
resume = 继续

## On and under the board

paused = 已暂停
paused-how = 点一下盘面继续
dealing = 正在生成无猜盘面…
fair-judging = 正在判断这一步是不是猜雷…
end-won = 扫完了！
end-solved = 已解完
end-provable-mine = 输在判雷错误
end-needless-guess = 输在不必要的猜雷
end-forced-guess = 只能猜，运气不好
end-weaker-guess = 输在猜得不够好
end-fast-start = 开局盲猜踩了雷
end-lost = 踩雷了
end-first-win = 你的首胜！
end-first-win-on = { $board }首胜！
end-best-time = 最快纪录！
end-checkpoint = 过关了！
end-paused = 中途暂停过。
no-record = { $reason }：不计纪录
pin-how = 固定一项指标，每局结束时都会显示。
pin = 固定{ $measure }
end-bests = { $bests }创了你的新纪录。
play-again = 再来一局
review-tip = 看看这局哪里走得好、哪里有损失、该学什么
retry = 重玩此盘面
retry-tip = 用同样的布局再玩一次
take-back-tip = 撤回这一步，接着玩

## Dialogs

custom = 自定义盘面
custom-not-numbers = 宽、高和雷数都必须是整数。
custom-density = 雷的密度为 { $density }，高级是 20.6%。
custom-bbbv = 3BV 范围，如 100-130（可不填）
custom-not-a-range = 请填写 3BV 的下限和上限，如 100-130，或者留空。
custom-no-record = 限定 3BV 的对局不计入纪录。
custom-start = 开始
guard-title = 这一步没有把握
guard-question = 别处还能推出安全格。仍要冒险吗？
guard-mine = 现在推不出安全格，但这一格一定是雷。
guard-chord = 这次双击会点开一个可能是雷的格子。请检查框中数字旁边的旗。
guard-thinking = 助手还在计算。要冒这个险吗？
guard-keep-looking = 再找找
guard-open = 就点这里
undealable-title = 没找到这样的盘面
undealable-resize = 修改大小…
undealable-widen = 修改 3BV 范围…
undealable-any-grade = 不限难度
undealable-allow-guesses = 允许猜雷

## Auto-solve

auto-solve = 自动扫雷
auto-run = 连续走
auto-keep-going = 需要猜雷时也不停
auto-guess = 猜
auto-consent = 按“猜”就冒这个险，也可以自己走。
auto-steps = 已走的步骤，点一下可回到那一步。
auto-details = 速度与步骤
auto-step-undone = 已退回
start-with-hints = 随便点一格，之后就会标出能推出的格子。
auto-step-row = { $number }. { $summary }
pace-slow = 慢速
pace-steady = 中速
pace-fast = 快速
pace-instant = 瞬间
start-at-mark = 从有标记的格子开始。
start-anywhere = 随便点一格就开始，第一下一定不是雷。
how-to-flag = 右键点击格子来标雷。
how-to-flag-touch = 长按格子来标雷，也可以打开旗子按钮。

## Fair play

fair-guess-is-safe = 公平模式下，现在猜哪一格都安全。这里的数字是按标准模式算的。

## Before and after a game

next-continue = 继续学习
next-invitation = 从数字的含义，一直学到赢下第一局高级
next-checkpoint-rule = 独立赢下一局即可过关，可以反复尝试。
next-course = 扫雷课程
next-new = 第一次玩？
next-rules = 数字表示它周围有几颗雷。点开所有不是雷的格子就赢了。
checkpoint-leave = 退出关卡
next-checkpoint-void = 这一局只算练习，不能过关。准备好了就开新的一局。
live-rate = 点击/秒
live-rate-tip = 平均每秒的点击数
live-open = 已开
live-open-tip = 已点开的安全格所占的比例
ghost = 影子，{ $seconds } 秒
ghost-you = 你
ghost-you-ahead = 你领先 { $seconds } 秒
ghost-you-behind = 你落后 { $seconds } 秒
