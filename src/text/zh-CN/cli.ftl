## The parts of a page of help

help-usage = 用法:
help-commands = 子命令
help-arguments = 参数
help-options = 选项
help-with-choices = { $text }（可选：{ $choices }）
help-with-default = { $text }（默认：{ $value }）
help-any-options = 选项
help-a-command = 子命令
help-a-file = 文件
help-a-folder = 文件夹
help-a-board = 盘面
help-a-number = 数字
help-a-cell = 列,行
help-a-first-click = 首击规则
help-an-effort = 思考强度
help-a-grade = 难度
help-some-edges = 边
help-a-format = 格式
help-a-language = 语言
help-a-date = 年-月-日
help-a-range = 最小-最大
help-a-kind = 类型
help-a-value = 值

## What each command and flag is for

help-minewise = 会精确求解、还会讲解思路的扫雷。不带子命令时打开游戏窗口。
help-analyze = 找出局面中所有的安全格和雷，并算出其余格子的踩雷率
help-autoplay = 自动扫雷若干局，并统计胜率
help-convert = 把局面、盘面或录像转换成另一种格式
help-generate = 生成标准盘面或无猜盘面
help-review = 复盘录像，评判每一步
help-records = 汇总或导出对局记录
help-help = 显示本页或某个子命令的帮助
help-flag-help = 显示帮助
help-flag-version = 显示版本号
help-flag-language = 使用的语言
help-flag-board = beginner、intermediate、expert、small、wide、tournament-beginner，或“宽x高x雷数”
help-flag-first-click = 第一下只保证安全，还是保证开空
help-flag-effort = 猜雷时的思考强度
help-flag-no-guess = 只生成无猜盘面
help-flag-mines = 总雷数，用于没有写明雷数的输入；对图片而言，也表示确认盘面完整
help-flag-cut = 盘面哪几条边没截全：top、right、bottom、left 或 all，用逗号分隔；none 表示盘面完整
help-flag-reading = 文本有几种读法，或图片里有几个盘面时，采用第几个
help-window-file = 要打开的局面、盘面、截图或录像，或要导入的录像文件夹
help-window-seed = 随机种子；种子和第一下相同，盘面就相同
help-window-hints = 启动时高亮能推出的格子
help-window-fair-play = 公平模式（即“准无猜”）：被迫猜雷时不会踩雷
help-window-strict = 严格公平模式（即“弱无猜”）：被迫猜雷不会踩雷，不必猜却猜了则必定踩雷
help-analyze-file = .mine 格式的局面文本，或窗口能打开的其他文件；- 表示标准输入
help-analyze-json = 每个局面输出一个 JSON 对象
help-analyze-best = 给出下一步该点开的格子
help-analyze-guesses = 给出胜率，并比较最好的几种猜法
help-analyze-cell = 把这一格也加入比较；隐含 --guesses，可多次指定
help-analyze-explain = 由易到难，讲解每个格子是怎么推出来的
help-analyze-clicks = 给出最省点击的下一步，并估计还要点多少下
help-autoplay-clicks = 以最少点击为目标，并统计点击数
help-review-clicks = 配合 --json，加上每一步多花的点击数，以及求解器需要的点击数
help-review-full = 再加上最优点击数、胜率、运气和每一步的评级。每局需要几秒钟。
help-autoplay-json = 以 JSON 输出结果
help-autoplay-file = 要玩的盘面（不再另行生成）：盘面文件，每行一个代码或 generate 的 JSON 的文件，或用 - 表示标准输入
help-autoplay-games = 玩多少局
help-autoplay-seed = 随机种子；种子相同，盘面就相同，也与 generate 的相同（默认：随机）
help-autoplay-threads = 使用多少个线程（默认：每个核心一个）
help-convert-file = 窗口能打开的任何文件；- 表示标准输入
help-convert-to = 要写成的格式
help-convert-json = 以 JSON 输出局面或盘面代码
help-convert-out = 写入这个文件，而不是标准输出
help-convert-force = 文件已存在时覆盖它
help-generate-json = 每个盘面输出一个 JSON 对象
help-generate-count = 生成多少个盘面
help-generate-bbbv = 只生成 3BV 在这个范围内的盘面，如 100-130
help-generate-seed = 随机种子；种子相同，盘面就相同（默认：随机）
help-generate-grade = 盘面必须用到的最难技巧；隐含 --no-guess
help-generate-start = 第一下的位置，左上角为 0,0（默认：靠近左上角）
help-generate-out = 同时把每个盘面存成 .mbf 文件，放进这个文件夹
help-generate-daily = 这一天的每日盘面
help-puzzle = 生成带等级分的题目和答案
help-puzzle-json = 每道题输出一行 JSON
help-puzzle-rating = 大致难度，400 到 2800
help-puzzle-kind = 要找什么；不指定则混合出题
help-puzzle-count = 题目数量
help-puzzle-seed = 同一个种子给出同样的题目
help-review-file = .evf、.evfs、.rawvf、.avf、.rmv 或 .mvf 录像，- 表示标准输入。给出多个文件或文件夹时，每局输出一行。
help-review-json = 以 JSON 输出复盘结果
help-records-json = 每局输出一行 JSON
help-records-csv = 每局输出一行 CSV

## Bad usage

usage-bad-value = { $flag } 不能是“{ $value }”：{ $cause }
usage-choose = 请从 { $choices } 中选一个
usage-cell = 请给出列和行，范围是 0 到 254，例如 3,3
usage-seed = 种子应是 0 到 { $most } 之间的整数
usage-count = 请给出不小于 1 的整数
usage-date = 请给出 2000 年以后的有效日期，例如 2027-01-31
usage-bbbv = 请给出 3BV 的下限和上限，如 100-130
usage-rating = 请给出 { $least } 到 { $most } 之间的整数
usage-mines = 请给出不小于 0 的整数
usage-cut = 请从 top、right、bottom、left 中选几个，例如 top,left；或者写 all 或 none
usage-json-format = --json 只能配合 --to mine 或 --to code 使用
usage-binary-output = 这种格式不是文本：请指定 --out，或重定向输出
usage-threads = 线程数应在 1 到 { $most } 之间
usage-start = 起手格 { $cell } 在 { $board } 的盘面之外
usage-no-value = “{ $flag }”需要一个值，详见 --help
usage-needless-value = { $flag } 不带值，却收到了“{ $value }”
usage-missing = 缺少参数“{ $flag }”，详见 --help
usage-repeated = { $flag } 只能出现一次
usage-conflict = { $flag } 不能与 { $other } 同时使用
usage-unexpected = 无法识别参数“{ $argument }”，详见 --help
usage-misspelt = 无法识别参数“{ $argument }”，是想输入 { $similar } 吗？
usage-misplaced = 多出了参数“{ $argument }”：窗口只能打开一个文件，子命令则必须写在最前面，详见 --help
usage-no-such-command = 没有“{ $argument }”这个子命令，详见 --help
usage-not-text = 有参数含有无法识别的字符
usage-other = 无法理解这些参数，详见 --help

## Other failures

cli-in-file = { $file }：{ $cause }
cli-standard-input = 标准输入
cli-cannot-open = 无法打开：{ $cause }
cli-cannot-write = 无法写入：{ $cause }
cli-exists = 文件已存在；要覆盖它，请加上 --force
cli-no-output = 无法输出结果：{ $cause }
cli-no-threads = 无法启动线程：{ $cause }
cli-no-window = 此版本不含窗口：请指定子命令，或在编译时启用 `gui` 特性
cli-impossible = 局面不成立：{ $cause }
cli-impossible-unless-cut = 局面不成立：{ $cause }；如果盘面的{ $edges }没截全，请加上 --cut { $value }
cli-position-has-no-mines = 这是局面，看不出雷都在哪里，请改用 --to mine
cli-doubtful = 这些格子可能识别有误，按未开处理：{ $cells }。
cli-doubtful-grid = 图片里可能认错的地方太多，无法推理；请在窗口中打开它核对，或查看 `convert --to mine --json` 的结果
cli-cell-doubtful = 格子 { $cell } 可能识别有误
cli-unsure-edges = 盘面的{ $edges }可能没截全。如果盘面是完整的，请加上 --cut none。
cli-likely-total = 总雷数可能是 { $total }。{ $why }如果没错，而且盘面完整，请加上 --mines { $total }。
cli-other-total = 也可能是 { $total } 颗。
cli-total-differs = 输入的总雷数是 { $stated }，而 --mines 给的是 { $given }
cli-cut-differs = 输入写明{ $edges }没截全，而 --cut 给的是 none
cli-ambiguous = 这段文本有 { $count } 种读法：{ $choices }
cli-several-boards = 图片里有 { $count } 个盘面：{ $choices }
cli-board-at = 指的是距左边 { $left } 像素、距上边 { $top } 像素的 { $width }×{ $height } 盘面
cli-reading = 如果{ $difference }，请加上 --reading { $number }
cli-readings = { $start }；{ $next }
cli-position-not-game = 这是局面而不是录像
cli-board-not-game = 这是没有操作记录的盘面，不是录像

## Progress bars

cli-games-done = { $done }/{ $total } 局，还需 { $time }
cli-boards-done = { $done }/{ $total } 个盘面，还需 { $time }
cli-moves-done = { $done }/{ $total } 步，还需 { $time }

## analyze

cli-proved = 已推出 { $safe } 个安全格（o）和 { $mines } 颗雷（*）。百分数是该格的踩雷率。
cli-inexact = 局面太复杂，无法精确计算：可能还有格子能推出来，踩雷率也只是估计值。
cli-no-total = 不知道总雷数，所以只列出单凭数字能推出的格子，踩雷率也只是估计值。可以用 --mines 给出总雷数。
cli-numbers-alone = 这些是单凭数字能推出的格子，踩雷率只是估计值。
cli-cut-off = 盘面的{ $edges }没截全，所以只列出单凭这些数字能推出的格子，踩雷率也只是估计值。
cli-best-move = 最佳一步：点开安全格 { $cell }。
cli-best-guess = 最佳猜法：点开 { $cell }，踩雷率为 { $risk }。
cli-nothing-left = 已经没有可以点开的格子了。
cli-step = { $technique }：{ $text }

## autoplay

cli-won = { $board }：{ $games } 局胜 { $wins } 局，胜率 { $rate }（95% 置信区间 { $low } 至 { $high }）
cli-series = 平均每局猜雷 { $guesses } 次；总用时 { $seconds } 秒
cli-with-seed = { $series }；种子 { $seed }
cli-given-boards = 给定的盘面
cli-not-listed-board = 这既不是盘面代码，也不是 `generate --json` 输出的盘面
cli-start-off-board = 起点 { $cell } 不在第 { $number } 个盘面内
cli-start-on-mine = 起点 { $cell } 在第 { $number } 个盘面上是雷
read-several-codes = 其中有 { $count } 个盘面或链接，请每次只给一个
read-link-among-positions = 局面序列中不能夹带链接，请以文本发送局面

## generate

cli-board = 从 { $start }（S）起手。3BV { $bbbv }，种子 { $seed }
cli-puzzle-total = 总雷数（含已标的）：{ $mines }。
cli-puzzle-cuts = 盘面在{ $edges }之外还有格子。
cli-puzzle = 等级分 { $rating }。{ $topic }：{ $answers }
cli-graded-board = 从 { $start }（S）起手。3BV { $bbbv }，无猜（{ $grade }），种子 { $seed }

## records

cli-no-home = 找不到主文件夹，因此没有对局记录
cli-history-damaged = 对局记录中有些行已损坏，已略过
cli-no-records = 还没有任何对局。
cli-league-casual = { $board }，{ $mode }（用了辅助等不计纪录的对局）
cli-league-imported = { $board }，{ $mode }（其他玩家）

## review

cli-game = { $board }，{ $result }，用时 { $seconds } 秒
cli-game-in-brief = { $file }：{ $board }，{ $result }。{ $figures }
cli-some-faulty = { $total } 个中有 { $faulty } 个无法复盘
cli-figure = { $name } { $value }
cli-figures = { $figures }
cli-tally = 各类操作：{ $counts }
cli-move-open = 点开 { $cell }
cli-move-chord = 双击 { $cell }
cli-move-flag = 标雷 { $cell }
cli-move-question = 标问号 { $cell }
cli-move-clear = 取消标记 { $cell }
cli-verdict = { $seconds } 秒  { $play }：{ $verdict }。{ $reason }
cli-hesitations = 停顿最久的几步：
cli-hesitation = { $seconds } 秒  { $play }，想了 { $thought } 秒：{ $topic }
help-window-effort = 助手猜雷时的思考强度（默认：deep）
help-autoplay-each = 每局输出一行，附上盘面代码
usage-no-guess-opens = 无猜盘面的第一下总是开空，请去掉 --first-click
cli-played = { $result }，猜了 { $guesses } 次：{ $code }
cli-replay = 要逐步查看某一局，请运行 `minewise --effort { $effort } 代码`，再使用自动扫雷。
help-window-desktop = 供启动器使用：没有终端可看，错误显示在屏幕上
