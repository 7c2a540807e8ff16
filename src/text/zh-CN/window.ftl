window-title = Minewise 扫雷

## Used on several screens

back = 返回
cancel = 取消
close = 关闭
dismiss = 知道了
learn = 学习
play = 对局
place-progress = 成绩
details = 详情
whole-board = 显示整个盘面
sheet-raise = 展开
sheet-lower = 收起
seconds-short = { $seconds } 秒
review = 复盘
menu = 菜单
new-game = 新开一局
previous-game = 回到之前那一局
undo = 撤销
redo = 重做
width = 宽
height = 高
mines = 雷数
mines-left = 剩余雷数
seconds = 用时（秒）
click-to-flag = 插旗模式
progress = 进度
thinking = 计算中…
figure = { $name }：{ $value }
tip-with-keys = { $text }（{ $keys }）
step = 下一步
step-tip = 显示下一步，或执行当前这一步
step-back = 退一步
start-playing = 播放
stop-playing = 停止

## The names of keys

-command = { PLATFORM() ->
        [macos] Cmd
       *[other] Ctrl
    }
key-plain = { $key }
key-shift = Shift+{ $key }
key-command = { -command }+{ $key }
key-escape = Esc
key-end = End
key-home = Home
key-space = 空格
key-enter = 回车
key-tab = Tab
key-backspace = 退格
key-comma = 逗号
key-period = 句号
key-up = 上方向键
key-down = 下方向键
key-left = 左方向键
key-right = 右方向键

## A cell, for screen readers

cell-label = 第 { $row } 行第 { $column } 列：{ $facts }
cell-place = 第 { $row } 行第 { $column } 列
cell-named = 讲解中提到
cell-wrong-answer = 你答错的格子
cell-hidden = 已遮住
cell-number = { $number ->
        [0] 空白
       *[other] { $number }
    }
cell-covered = 未开
cell-flagged = 已标雷
cell-questioned = 问号
cell-mine = 雷
cell-exploded = 踩中的雷
cell-wrong-flag = 标错的旗
cell-proved-safe = 安全
cell-proved-mine = 必是雷
cell-risk = 踩雷率 { $risk }
cell-start = 从这里开始
cell-mine-in-layout = 在所示布局中是雷

## The main menu, and files

menu-open = 打开…
menu-analyse = 分析局面
menu-share = 分享…
share = 分享
share-picture = 图片
share-picture-about = 盘面现在的样子，包括提示
share-position = 局面
share-position-about = 看得见的内容，文字形式，不含隐藏的雷
share-board = 盘面
share-board-about = 同样的雷位，让别人也能玩
share-recording = 录像
share-recording-about = 记下了每一步，可以回放和复盘
share-copy = 复制
share-link = 复制链接
share-set-site = 以链接分享…
share-puzzle = 这道题
share-puzzle-about = 让别人从头做这道题
share-day = 每日盘面
share-day-about = 同一天的盘面，不透露任何内容
copied-link = 链接已复制。
link-failed = 无法打开链接：{ $cause }。
link-game-too-long = 这一局太长，无法做成链接。请保存为文件。
link-no-puzzle = 其中的题目没有答案
link-unknown = 链接有错字，或来自更新版本的 Minewise
puzzle-linked = 分享的题目
puzzle-unrated = 不计分
share-gives-away = 其中包含雷的位置，所以这一局将不计成绩。
share-save = 存为 { $suffix }…
menu-settings = 设置…
files-minesweeper = 扫雷文件
files-all = 所有文件
files-positions = 局面
files-boards = 盘面
files-recordings = 录像
path-open-title = 打开文件
path-open = 打开
path-open-field = 文件路径
path-save-title = 保存文件
path-save = 保存
path-save-field = 新 { $suffix } 文件的路径
path-why = 系统没有可用的文件对话框，请直接输入路径。

## Notices

copied-position = 已将局面复制为文本。
copied-code = 已复制盘面代码，粘贴到 Minewise 就能玩。
saved = 已保存 { $path }。
save-failed = 无法保存 { $path }：{ $cause }。
save-would-replace = { $path } 已存在，因此没有保存。
open-failed = { $path }：{ $cause }。
paste-failed = 无法打开粘贴的文本：{ $cause }。
no-home = 找不到主文件夹，所有内容都不会保存。
worker-failed = Minewise 出了故障，一项后台计算已中止，对局不受影响。故障信息：{ $cause }
font-missing = 系统中没有能显示 { $language } 的字体，Minewise 暂用英文。请安装 { $fonts } 后重新启动。

## Why the window cannot open

launch-no-display = 没有可用的图形界面，无法打开窗口；`minewise --help` 列出了不需要窗口的功能
launch-no-library = 无法打开窗口：缺少系统库 { $library }
launch-no-xlib = 无法打开窗口：缺少 libX11、libXcursor 或 libXi
launch-no-opengl = 无法打开窗口：OpenGL 不可用，请安装显卡驱动或 Mesa
launch-unreachable = 无法打开窗口：连不上显示服务，请检查 DISPLAY 或 WAYLAND_DISPLAY
launch-failed = 无法打开窗口：{ $cause }
launch-crashed = 窗口因 Minewise 自身的故障而关闭：{ $cause }

## 术语：句子里的写法，以及它的意思

term-known = 知道了
term-chord = 双击
term-chord-means = “双击”：数字周围的雷标齐后，点这个数字就能打开其余格子（原指左右键同按）。
term-accuracy-means = 准确率：你的走法离最佳走法有多近，与运气无关。达到 98% 就算好。
term-layout = 布局
term-layout-means = 布局：符合所有数字的一种雷的摆法。
term-fifty-fifty = 死猜
term-fifty-fifty-means = 死猜（二选一）：雷有两种摆法，任何数字都分辨不了。
term-bbbv-means = 3BV：不标雷扫完一个盘面最少要点几下，也就是它的工作量。
