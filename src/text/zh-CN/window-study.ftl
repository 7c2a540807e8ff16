## A position from elsewhere

study = 分析局面
study-how = 可以粘贴扫雷的截图，或文字形式的盘面。编辑方法：先在盘面下方选一个数字再点格子，或指向格子直接按数字键。按退格键可以把它盖上。
study-clear = 清空
study-clear-tip = 盖上所有格子
study-all-mines = 总雷数
brush-ask = 提问
brush-ask-tip = 点格子只提问，不改动局面
brush-cover = 盖上
brush-cover-tip = 点格子把它盖上
brush-flag = 标雷
brush-number-tip = 点格子填入这个数字
found-by-numbers = 这些是只靠数字就能推出的。概率都是估计值。
edges = 截断的边
edges-tip = 如果这只是盘面的一部分，请标出还有延伸的每条边，否则那条边会被当作墙。
cell-out-of-view = 在视野之外
cell-doubtful = 可能认错了
tile-covered = 未开
tile-flag = 旗
tile-blank = 空白

## Questions about it

ask-cuts = 只有盘面在{ $edges }还有延伸，这些数字才说得通。
ask-cuts-yes = 对，那里被截断了
ask-cell = 这一格是什么？
ask-cell-doubts = 标出的 { $count } 格可能认错了，提示不会用到它们。你的回答对所有长得一样的格子都有效。
ask-cell-alike = 你的回答对所有长得一样的格子都有效。
ask-total = 一共有多少颗雷？
ask-total-confirm = 确认
ask-total-part = 只是一部分
ask-reading = 识别得对吗？
ask-also-edges = 图片里是完整的盘面，才能确认。
ask-also-cells = 确认后，标出的格子也以显示的为准。
ask-also-grid = 可能认错的地方很多，所以暂时没有提示。请先和图片核对。
ask-total-unknown-usual = 这是这种大小常见的雷数，确认之后才会用上。已标的雷也要算在内。
ask-total-unknown = 请输入雷数，已标的雷也要算在内。如果这只是盘面的一部分，请在下面标出截断的边。
readings-title = 你指的是哪一种？
readings-why = 这段文字有不止一种读法，每一种都是可能的局面。
readings-boards = 这张图片里不止一个盘面。
readings-board = 盘面 { $number }

## A picture

photo = 图片
photo-reading = 正在识别图片…
photo-how = 如果有格子认错了，在图片上点它。可以随时再次粘贴，设置会保留。
photo-mark = 调整网格
photo-mark-how = 拖出一个框圈住所有格子，或修改列数和行数。
photo-no-board = 图片里没有找到盘面。如果有，请拖出一个框圈住所有格子。
photo-mark-missed = 框里没有找到网格。请重新拖一个框，或输入列数和行数。
photo-mark-done = 完成
photo-columns = 列数
photo-rows = 行数
photo-read = 识别

## The board as a picture

menu-copy-picture = 复制为图片
menu-save-picture = 保存为图片…
copied-picture = 盘面已复制为图片。
files-pictures = 图片
paste-picture-failed = 无法打开粘贴的图片：{ $cause }。
caption-marks = 对勾是已推出的安全格，菱形是已推出的雷。
caption-odds = 小号数字是踩雷概率（%）。
caption-estimates = 小号数字是踩雷概率的估计值（%）。
caption-total = 总雷数：{ $mines }
