## A position from elsewhere

analyse = 分析局面
analyse-tab-ask = 分析
analyse-tab-edit = 编辑
analyse-how = 选一种格子后点击或拖动，或在格子上键入数字。画上雷就能做一局棋盘。也可以粘贴截图或文字盘面。
build-mines = 有 { $count } 颗雷的棋盘
build-play = 玩这一局
build-misfit = 框出的数字或总雷数与这些雷不符。
build-fit = 按雷改正
build-needs-whole = 只有完整的棋盘才能画雷。
variation = 如果这样走……
variation-lost = 这样会踩雷
variation-won = 这样会赢
variations = 试过的走法
variation-how = 点击格子即可试走。这里的操作不计入成绩。
variation-name = { $number }. { $first }
variation-name-and-more = { $number }. { $first }，+{ $more }
variation-opens = 打开{ $place }
variation-chords = 双击{ $place }
variation-marks = 标记{ $place }
variation-weighing = 正在计算胜率……
variation-chances-game = 胜率 { $own }（实战 { $main }）。
variation-chances-position = 胜率 { $own }（之前 { $main }）。
variation-chance = 胜率 { $own }。
variation-no-chance = 无法得知胜率。
variation-clicks-more = 多点 { $count } 次。
variation-clicks-fewer = 少点 { $count } 次。
variation-clicks-same = 点击数相当。
variation-clicks-wasted = 多花 { $count } 次点击。
variation-clicks-best = 没有多花点击。
variation-worth = { $chances }{ $clicks }
variation-to-game = 回到实战
variation-to-position = 回到原局面
variation-delete = 删除
variation-delete-tip = 删除这条走法和它的分支
variation-solve = 从这里自动扫雷
variation-solve-tip = 看看求解器会怎样继续。实战记录不会改变。
suppose = 这个格子里是什么？
suppose-percent = { $chance }%
suppose-chance = 按概率随机决定
suppose-no-chances = 这个盘面无法算出它们的概率。
analyse-clear = 盖上所有格子
analyse-all-mines = 总雷数
found-by-numbers = 这些是只靠数字就能推出的。踩雷率都是估计值。
edges = 没截全的边
edges-tip = 如果只截了盘面的一部分，请选出没截全的边；没选的边按盘面边界处理。
cell-out-of-view = 在视野之外
cell-doubtful = 可能认错了
tile-covered = 未开
tile-flag = 旗
tile-blank = 空白
tile-mine = 雷

## Questions about it

ask-cuts = 只有盘面的{ $edges }没截全，这些数字才说得通。
ask-cuts-yes = 对，那里没截全
ask-cell = 这一格是什么？
ask-cell-doubts = 标出的 { $count } 格可能认错了，提示不会用到它们。你的回答对所有长得一样的格子都有效。
ask-cell-alike = 你的回答对所有长得一样的格子都有效。
ask-total = 一共有多少颗雷？
ask-total-confirm = 确认
ask-total-other = 或 { $total }
ask-total-part = 只是一部分
ask-reading = 识别得对吗？
ask-also-edges = 图片里是完整的盘面，才能确认。
ask-also-cells = 确认后，标出的格子也以显示的为准。
ask-also-grid = 可能认错的地方很多，所以暂时没有提示。请先和图片核对。
ask-total-unknown-usual = 这是这种大小常见的雷数，确认之后才会用上。已标的雷也要算在内。
ask-total-unknown = 请输入雷数，已标的雷也要算在内。如果这只是盘面的一部分，请在“编辑”里选出没截全的边。
readings-title = 你指的是哪一种？
readings-why = 这段文字有不止一种读法，每一种都是可能的局面。
readings-boards = 这张图片里不止一个盘面。
readings-board = 盘面 { $number }
readings-choose = 选这个

## A picture

photo = 图片
photo-reading = 正在识别图片…
photo-how = 网格不对时可以自己框选。只是某一格读错时，在图片里点它即可。
follow = 跟随我的截图
follow-tip = 读取剪贴板里每一张新截图，为其他软件里的对局提供提示。不看别的内容，也不保存图片。
follow-on = 正在监视剪贴板
follow-how = 每走一步，就把对局截图复制到剪贴板。
follow-ranked = 排名网站禁止使用这类辅助。
follow-shrink = 小窗口
follow-shrink-tip = 只显示你的对局和标记，并置于其他窗口之上
follow-grow = 完整窗口
follow-stop = 停止跟随
follow-safe = 打勾的 { $count } 个格子是安全的。
follow-guess = 只能猜了。星标处最好，安全的概率是 { $chance }%。
follow-guess-roughly = 没找到安全的格子。星标处安全的概率大约是 { $chance }%。
follow-unconfirmed = 还没找到安全的格子。请打开完整窗口确认盘面。
follow-misread = 这张图可能读错了。请打开完整窗口核对。
follow-unread = 这张图暂时得不出结论。
photo-mark = 调整网格
photo-mark-how = 拖出一个框圈住所有格子，或修改列数和行数。
photo-no-board = 图片里没有找到盘面。如果有，请拖出一个框圈住所有格子。
photo-mark-missed = 框里没有找到网格。请重新拖一个框，或输入列数和行数。
photo-mark-done = 完成
photo-columns = 列数
photo-rows = 行数
photo-read = 识别

## The board as a picture

copied-picture = 盘面已复制为图片。
files-pictures = 图片
paste-picture-failed = 无法打开粘贴的图片：{ $cause }。
caption-marks = 对勾是已推出的安全格，空心旗是已推出的雷。
caption-odds = 小号数字是踩雷率（%）。
caption-estimates = 小号数字是踩雷率的估计值（%）。
caption-left = 剩余 { $mines } 颗雷
