window-title = Minewise 扫雷

## Used on several screens

assistant = 助手
back = 返回
cancel = 取消
cancel-tip = 停止
close = 关闭
dismiss = 知道了
learn = 学习
records = 成绩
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
click-to-flag = 左键标雷
progress = 进度
thinking = 计算中…
figure = { $name }：{ $value }
tip-with-keys = { $text }（{ $keys }）
step = 下一步
step-tip = 显示下一步，或走出已显示的这一步
step-back = 退一步
start-playing = 播放
stop-playing = 停止播放

## The names of keys

-command = { PLATFORM() ->
        [macos] Cmd
       *[other] Ctrl
    }
key-plain = { $key }
key-shift = Shift+{ $key }
key-command = { -command }+{ $key }
key-command-comma = { -command }+逗号
key-escape = Esc
key-end = End
key-over-cell = 指向格子按 { $key }
key-backspace-over-cell = 指向格子按退格键

## A cell, for screen readers

cell-label = 第 { $row } 行第 { $column } 列：{ $facts }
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
cell-risk = 是雷的概率 { $risk }
cell-start = 从这里开始
cell-mine-in-layout = 在所示布局中是雷
cell-letter = 字母 { $letter }

## The main menu, and files

menu-enter-position = 分析局面或截图
menu-open = 打开…
menu-copy-position = 复制局面
menu-copy-code = 复制盘面代码
menu-save-position = 保存局面…
menu-save-board = 保存盘面…
menu-save-recording = 保存录像…
menu-settings = 设置…
menu-help = 规则与按键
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

launch-no-display = 没有可用的显示器，无法打开窗口；`minewise --help` 列出了不需要窗口的功能
launch-no-library = 无法打开窗口：缺少系统库 { $library }
launch-no-xlib = 无法打开窗口：缺少 libX11、libXcursor 或 libXi
launch-no-opengl = 无法打开窗口：OpenGL 不可用，请安装显卡驱动或 Mesa
launch-unreachable = 无法打开窗口：连不上显示服务，请检查 DISPLAY 或 WAYLAND_DISPLAY
launch-failed = 无法打开窗口：{ $cause }
launch-crashed = 窗口因 Minewise 自身的故障而关闭：{ $cause }
