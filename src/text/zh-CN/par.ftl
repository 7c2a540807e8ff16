## Par, and `minewise measure`

par-minimum = 标准点击数为 { $par } 次，已证明不能更少。它是在已知雷位的前提下算出的。
par-best-found = 标准点击数为 { $par } 次，是目前找到的最少次数。它是在已知雷位的前提下算出的。

help-measure = 测量棋盘，并找出完成它所需的最少点击
help-measure-file = 棋盘或录像
help-measure-json = 以 JSON 输出各项指标和路线
cli-measure-needs-mines = 局面不包含雷的位置，请提供棋盘或录像
cli-measure-openings = 空
cli-measure-islands = 岛
cli-measure-zini = ZiNi
