## The fewest clicks (par, in the code), and `minewise measure`

par-minimum = 最优点击数：{ $par }（已知雷位时），已证明不能更少。
par-best-found = 目前找到的最优点击数：{ $par }（已知雷位时）。

help-measure = 计算盘面的各项指标和最优点击数
help-measure-file = 盘面或录像
help-measure-json = 以 JSON 输出各项指标和最优解
cli-measure-needs-mines = 局面不包含雷的位置，请提供盘面或录像
cli-measure-openings = 空
cli-measure-islands = 岛
cli-measure-zini = ZiNi
