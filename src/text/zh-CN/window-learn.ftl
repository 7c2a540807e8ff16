## The course

course-start = 开始学习
course-continue = 继续
course-next-lesson = 下一课
course-next-game = 关卡
course-warm-up = 该复习了
course-warm-up-topics = { $topics }
course-complete = 课程已学完
course-keep-sharp = 练一轮，保持手感
course-progress = 已完成 { $done }/{ $count }
course-level = 掌握程度：{ $level }%
course-here = 你学到这里
course-done = 已完成
course-not-begun = 还没学
unit-state = 第 { $number } 单元 · 已完成 { $done }/{ $count }
course-in-drills = 练习：做对 { $right } 题，共 { $count } 题
course-in-games = 实战：做对 { $right } 次，共 { $count } 次
course-earlier = 早先的练习和实战：做对 { $right } 次，共 { $count } 次
course-due = 掌握程度：{ $level }% · 该复习了
course-level-how = 圆环表示掌握程度。答对会增加，答错会减少。
checkpoint-about-graded = 一局实战，不用猜雷，只用到目前学过的内容。不借助提示赢下它。
checkpoint-about-plain = 一局标准的高级，可能要猜雷。即使每一步都最佳，也常常会输，多试几次很正常。不借助提示赢下它。
checkpoint-passed = 你已经不借助提示赢过这一关，或者更难的一局。
checkpoint-play = 开始
practise = 针对练习
practise-weakest = 练你最薄弱的一项：{ $topic }
practise-due = 有 { $count } 项该复习了
lesson = 课程
drill = 练习

## A lesson

lesson-place = { $unit } · 第 { $number } 课
lesson-try = 你来试试
lesson-see-example = 再看一遍例子
lesson-done = 这一课学完了！
lesson-start-drill = 练一轮
slide-next = 下一步
slide-previous = 上一步
gallery-tip = 指向或按住小图，可以在盘面上查看。
gallery-picture = 一种布局，雷在 { $cells }

## A round of drills

round-place = 第 { $number } 题，共 { $count } 题 · 目标：一次答对 { $goal } 题
round-place-short = 第 { $number } 题，共 { $count } 题
round-passed = 过关！
round-missed = 还差一点
round-score = { $count } 题中一次答对 { $right } 题，目标是 { $goal } 题。
round-level = { $topic }：掌握程度原来是 { $before }%，现在是 { $now }%。
round-another = 再练一轮
drill-read-lesson = 看这一课
exercise-finding = 正在找局面…
exercise-skip = 跳过
exercise-try-again = 再试一次
exercise-skip-tip = 本轮算作没答对，但不影响掌握程度
drill-timed = 计时
round-pace = 每题用时的中位数是 { $seconds } 秒。你的最好成绩是 { $best } 秒。
round-pace-best = 每题用时的中位数是 { $seconds } 秒，是你目前的最好成绩。
