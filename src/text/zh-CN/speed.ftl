## Where the seconds and the clicks went

split-moving = 移动
split-moving-tip = 把鼠标移到格子上并点击所用的时间，按你这局通常的手速估算。
split-thinking = 思考
split-thinking-tip = 两次点击之间，除去手上动作所剩的时间。这是估算值。
split-wasted = 无效点击
split-wasted-tip = 花在无效点击上的移动和点击时间。这是估算值。
pause-for-left = { $pattern }，暂时跳过
pause-for-guess = 猜雷
pause-for-search = 寻找下一步
pause-for-runs = 连续推数字
pause-for-single = 单个数字
pause-for-ahead-why = 这一下很简单。之前的停顿花在虚线格的“{ $pattern }”上，你紧接着就点了那里。
pause-for-left-why = 你在虚线格停顿后转去了别处，其实用“{ $pattern }”就能推出它。
pause-for-search-why = 虚线格附近已经没有简单的走法，所以停顿花在寻找下一步上。
waste-clicks = 无效点击
waste-clicks-tip = 既没有点开格子、也不是第一次标中雷的点击
waste-flags = 没用上的旗
waste-flags-tip = 标对了、但没有任何双击用到的旗，每面多花一次点击。
waste-chords = 双击可省
waste-chords-tip = 逐格点开数字周围的地方，改用双击可以省下的点击数
waste-click = 画叉处是一次无效点击。
waste-flag = 没有双击用到这面旗，多花了一次点击。
waste-chord = 圈出的数字周围有 { $opens } 格是你逐个点开的。{ $flags ->
        [0] 直接双击
       *[other] 标 { $flags } 面旗再双击
    }，可以省 { $saved } 次点击。
cli-split = 用时（秒，估算）：{ $parts }
cli-slowest = 思考花在哪里：
cli-cause-time = { $seconds } 秒  { $cause }，共 { $count } 次
cli-economy = 共点击 { $clicks } 次，其中可以省去：{ $kinds }
cli-costly-click = { $seconds } 秒  { $play }，约多花 { $cost } 下
cli-next-click = 下一步：{ $play }。{ $reason }
cli-clicks-left = 大约还要点 { $left } 下
cli-clicks-a-win = 每局胜局平均点 { $clicks } 下，效率 { $efficiency }
review-tab-speed = 速度
speed-seconds = 时间花在哪里
speed-clicks = { $clicks } 次点击
speed-against-par = 你点了 { $clicks } 次，最优 { $par } 次
speed-par-minimum = 这是已知雷位时的最优点击数，已证明不能更少。
speed-par-found = 这是已知雷位时，目前找到的最优点击数。
speed-route = 播放最优解
speed-route-stop = 回到复盘
speed-route-place = 最优解第 { $number } 步，共 { $count } 步
speed-race = 和影子比赛
speed-race-tip = 重玩这个盘面，同时回放这局作为对手。不计入纪录。
causes-title = 思考花在哪里
causes-of-games = 思考花在哪里（最近 { $games } 局，不分盘面）
causes-time = ≈{ $seconds } 秒：{ $cause }
causes-time-a-game = 每局 ≈{ $seconds } 秒：{ $cause }
causes-tip = 出现了 { $count } 次，每次约思考 { $seconds } 秒。
causes-drill = 计时练习
pause-for-run = 连续推 { $count } 个数字
pause-for-run-why = 停顿花在紧接着点的虚线格上：要连续看 { $count } 个数字才能推出它，而且中间没有旗帮你记。
route-opens = 下一步：点开框出的格子。
route-chords = 下一步：双击框出的数字。
route-flags = 下一步：给框出的格子标雷。
route-done = 盘面已扫完。
route-knows = 最优解事先知道雷的位置，所以有些点击是玩家推不出来的。
pause-for-run-here = 要连续看 { $count } 个数字才能推出这一格，而且中间没有旗帮你记。

## The fewest clicks, from what is on show

aim-help-with = 助手帮我
aim-winning = 赢下对局
aim-clicks = 节省点击
ask-otherwise = 换一种呢？
clicks-area = 最省的一步在框里。
clicks-chord-title = 双击
clicks-open-title = 直接点开
clicks-chord = { $flags ->
        [0] 双击 { $number }
       *[other] 标 { $flags } 面旗再双击 { $number }
    }，能开 { $opens } 格
clicks-saves = { $chord }，省 { $saved } 下。
clicks-invests = { $chord }。眼下不省，但能为后面的双击铺路。
clicks-blank = 点开 { $cell }：它是空格，会顺带打开周围的格子。
clicks-likely-blank = 点开 { $cell }：它可能是空格，那样就会顺带打开周围的格子。
clicks-site = 点开 { $cell }：它的数字也许能用来做一次划算的双击。
clicks-lone = 点开 { $cell }：多半没有更省的办法能开到它。
clicks-look = 点开 { $cell }：看到它的数字，才好找省的走法。
clicks-otherwise = 另一种走法
clicks-by-chord = 双击 { $number }
clicks-by-opening = 先点开 { $cell }
clicks-as-good = { $other }也差不多一样好。
clicks-dearer = { $other }的话，整局平均要多点约 { $cost } 下。
clicks-move-cost = 这一步比最省的走法约多花 { $cost } 下。
clicks-total = 你大约可以少点 { $cost } 下。
clicks-engine = 不看雷位，求解器需要点 { $engine } 下。逐步算来，你大约多点了 { $cost } 下。
clicks-other = 走法和顺序
clicks-other-tip = 之后的空格或双击本会顺带打开的格子，以及不够划算的双击。逐步复盘里能看到每一处。
clicks-moment = 这是你最费点击的几步之一。
clicks-replay = 重做最费的 { $count } 步
pick-cheapest = 走出让剩余点击最少的一步。
pick-in-frame = 在框里走出让剩余点击最少的一步。
pick-idle-flag = 最省的走法不需要这面旗。
pick-dearer = 这样是安全的，但约多花 { $cost } 下。
pick-cheaper-exists = 这样是安全的，但还有更省的走法。
lesson-cheapest = 最省的一步
lesson-cheapest-1 = 看不见雷，就不可能知道最短的走法。但平均下来，有些走法剩下的点击就是更少。
lesson-cheapest-2 = 先点可能是空格的格子。数字可能带来更好的双击，也值得先点开。双击或空格会顺带打开的格子，就留着别点。
rule-cheapest = 先点可能的空格，以及可能用来双击的格子。双击或空格会顺带打开的，留着别点。
checkpoint-efficient = 以 { $percent }% 的效率赢下{ $board }
checkpoint-about-efficient = 一个简单的无猜盘面。不浪费点击，再找到划算的双击，就能过关。不计时间。
checkpoint-too-many = 你点了 { $clicks } 下。要达到过关的 { $percent }%，这个盘面最多只能点 { $most } 下。
