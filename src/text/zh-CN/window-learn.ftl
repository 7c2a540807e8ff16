## The course

course-about = 从看懂数字，一直到学会猜雷。
course-start = 开始学习
course-continue = 继续学习
course-start-here = 从这里开始
course-when-logic-ends = 推理用尽时
course-level = “{ $topic }”的掌握程度
course-score = { $answers } 题对 { $right } 题
practise = 针对练习
practise-weakest = 练你最薄弱的一项：{ $topic }
practise-missed = 先练你在实战中漏看的 { $count } 步
lesson = 课程
lesson-on = 课程：{ $topic }
drill = 练习
drill-on = 练习：{ $topic }

## A lesson or a drill

lesson-place = 第 { $number } 课，共 { $count } 课
drill-score = 练习：对 { $right } 题，错 { $wrong } 题
drill-read-lesson = 看这一课
missed-source = 来自你的一局实战
missed-title = 这里本来有安全格
exercise-finding = 正在找局面…
exercise-unusable = 这个局面出不了题。
exercise-refused = 不是这一格，原因见盘面。再试一次。
exercise-solved = 做对了！
exercise-skip = 跳过
exercise-finish = 完成
exercise-next-lesson = 下一课
exercise-another = 再来一题
exercise-drill-this = 练一练
