## Boards and layouts

spec-side = 盘面每边只能有 1 到 255 格，不能是 { $side } 格
spec-too-many-mines = { $cells } 格的盘面最多放 { $most } 颗雷，放不下 { $mines } 颗
spec-unreadable = 盘面应写成“宽x高x雷数”（如 30x16x99），或者是 beginner、intermediate、expert、small、wide、tournament-beginner 之一
layout-off-board = { $cell } 处的雷在盘面之外
layout-repeated = { $cell } 处的雷出现了两次
layout-count = 盘面应有 { $expected } 颗雷，实际却有 { $found } 颗
undealable = 没能生成 { $board } 的无猜盘面，请减少雷数
undealable-grade = 没能生成 { $board } 的{ $grade }无猜盘面，请换个难度、尺寸或雷数
undealable-bbbv = 没能生成 3BV 在 { $range } 之间的 { $board } 盘面：这样的盘面太少见，请放宽范围

## Positions that no layout fits

impossible-starved = { $cell } 处的 { $number } 周围只有 { $covered } 个未开格，放不下它的雷
impossible-clash = { $cells } 处的数字互相矛盾
impossible-wide-clash = { $cells } 处的数字与另外 { $more } 个数字互相矛盾
impossible-one-total = 总雷数是 { $mines }，但按这些数字只能有 { $most } 颗雷
impossible-skipped-total = 总雷数是 { $mines }；这些数字允许 { $fewest } 到 { $most } 之间的某些雷数，但不包括它
impossible-total = 总雷数是 { $mines }，但按这些数字只能有 { $fewest } 到 { $most } 颗雷
impossible-unlocated = 没有哪种布局能同时满足这些数字和总雷数

## Where a file is faulty

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
at-row = 从第 { $line } 行开始的盘面的第 { $row } 排：{ $cause }
at-byte = 字节偏移 { $offset }：{ $cause }
at-game = 第 { $number } 局：{ $cause }

## Files of any format

read-system = 无法读取：{ $cause }
read-empty = 内容是空的
read-too-large = 文件超过了 { $megabytes } MB 的上限
read-unknown-format = 这不是 .mine、.mbf、.evf、.evfs、.rawvf、.avf、.rmv 或 .mvf 文件，也不是图片、文字盘面或盘面代码
read-long-line = 这一行超过了 { $limit } 个字符
read-cut-in-header = 文件不完整，在文件头处中断
read-cut-in-board = 文件不完整，在盘面处中断
read-cut-in-mines = 文件不完整，在雷的列表处中断
read-cut-in-summary = 文件已结束，但没有找到对局摘要
read-cut-in-events = 文件不完整，在事件记录处中断
read-cut-in-checksum = 文件不完整，在校验码处中断
read-too-many-events = 录像的事件超过了 { $limit } 个

## Positions as text

read-no-position = 没有找到局面：局面的第一行应形如 30x16x99
read-endless-junk = 读了很长一段仍然没有局面，已停止读取
read-bad-header = “{ $text }”不是宽、高和雷数，应形如 30x16x99
read-too-many-rows = 开头写明有 { $height } 行，实际却不止这么多
read-too-few-rows = 首行写明有 { $height } 行，实际却只有 { $found } 行
read-row-length = 这一行有 { $found } 格，但开头写明的宽度是 { $width }
read-not-a-cell = “{ $letter }”不是格子：请用 0 到 8，未开格用 H，旗用 F
read-partial = 这是不完整的盘面：有没截全的边，或没有总雷数
read-several-positions = 这段文本里有 { $count } 个局面，只有“minewise analyze”能一次处理这么多

## Grids in other forms

read-long-text = 超过 { $megabytes } MB 的文本只按 .mine 局面读取，但其中没有这样的局面
read-uneven-row = 这一行有 { $found } 格，其他行却有 { $width } 格
read-other-size = 下面的盘面宽 { $width } 格、高 { $height } 格，与这一行写的不符
read-words-among-rows = 这一行夹在盘面的两排之间，却不是一排格子
read-unknown-symbol = 看不出“{ $text }”代表什么：请用 0 到 8，未开格用 H，旗用 F
read-damaged-address = 网址不完整或有错字

reading-clauses = { $clauses }
reading-grid = 盘面从第 { $line } 行开始，宽 { $width } 格、高 { $height } 格
reading-position = 要的是第 { $number } 个局面
reading-symbol = “{ $text }”
reading-empty-cell = 空着的格子
reading-covered = { $symbol }是未开格
reading-blank = { $symbol }是已点开的空白格
reading-flag = { $symbol }是旗

## Layouts and board codes

read-after-mines = 列完 { $mines } 颗雷之后，文件还有多余的内容
read-damaged-code = 盘面代码不完整或有错字
link-damaged = 链接不完整或有错字
link-too-long = 链接过长，不是 Minewise 生成的
link-for-window = 此链接不是盘面、局面或对局，请把它粘贴到窗口中
read-bad-start = 盘面代码的起手格是雷，或在盘面之外

## Recordings

read-evf-version = 这是第 { $version } 版 EVF，目前只能读取第 0 到 { $newest } 版
read-zero-cell-size = 格子的宽度是 0 像素
read-recursive-mode = 无法回放使用递归双击或递归标雷的对局
read-event-code = { $code } 不是有效的事件代码
read-several-games = 这是包含 { $count } 局的录像集：请把文件名交给“minewise review”，或在窗口中打开它
read-not-recorded-as = 文件的开头不符合 { $format } 录像的格式
read-avf-level = { $level } 不是 AVF 的级别，级别应为 3 到 6
read-rmv-version = 这是第 { $version } 版 RMV，目前只能读取第 1 版和第 2 版
read-mvf-release = 这个录像不是来自 Minesweeper Clone 的 0.97、2006 或 2007 版
read-nothing-opened = 录像中没有打开任何格子
folder-no-recordings = 文件夹中没有 .evf、.evfs、.rawvf、.avf、.rmv 或 .mvf 文件
folder-too-many-recordings = 文件夹中的录像超过了 { $limit } 个的上限
folder-too-many-files = 文件夹中的文件和子文件夹超过了 { $limit } 个的上限
read-not-whole = { $key } 必须是整数，不能是“{ $value }”
read-not-positive = { $key } 必须是正数，不能是“{ $value }”
read-no-board = 文件在“Board:”一行之前就结束了
read-no-size = 盘面出现在“Width:”和“Height:”两行之前
read-board-rows = 盘面应有 { $height } 行，实际却只有 { $found } 行
read-not-a-time = “{ $text }”不是有效的时间
read-no-pixel = 该事件缺少像素坐标，例如 (24 18)
read-setting = 使用“{ $text }”的对局规则不同，无法回放
read-board-changes = 雷的位置在这里变了，只能回放同一盘面上的一局
read-open-at-start = 还没有点击就有格子已经打开，无法回放这样的对局

## Stored data

store-set-aside = { $path } 已损坏，现已另存为 { $copy }
store-newer = { $path } 来自更新版本的 Minewise，因此保持原样，不会更新
store-unreadable = 无法读取 { $path }：{ $cause }
store-unwritable = 无法保存 { $path }：{ $cause }
store-no-room = Minewise 的存储空间已用完，对局暂时无法保存。你可以继续玩，保存备份仍能留下这些对局
store-moves-unsaved = 这一局还没有保存
store-moves-lost = { $path } 中这一局的操作记录已丢失或损坏
store-crashed = Minewise 内部出错，保存被中断，最近的改动可能没有存下来
store-recovered = 保存已恢复正常，所有内容都已存好。
idle-click = 在 { $cell } 的这次点击不会改变任何东西
