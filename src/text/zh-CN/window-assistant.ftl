## Questions

ask-hint = 给点提示
ask-hint-tip = 每按一次多透露一点
ask-where = 告诉我在哪儿
ask-which-numbers = 告诉我看哪些数字
ask-answer = 告诉我答案
ask-next-step = 看下一步
ask-best-guess = 看看猜哪里最好
ask-hint-done = 提示就这些了
ask-why = 为什么？
ask-why-tip = 可以问任何一个未开的格子
ask-pick-cell = 点一个未开的格子来提问。
page-with-mine = 是雷时
page-without = 不是雷时
page-earlier = 前一步
page-later = 后一步
page-of-hint = 提示 { $page }/{ $count }
page-of-proof = 第 { $page } 步，共 { $count } 步

## What hints and odds have found

aid-hints = 提示
aid-hints-tip = 标出所有能判定的格子
aid-odds = 概率
aid-odds-tip = 显示每个格子是雷的概率
found-impossible = 这个局面不可能出现
found-conflict = { $framed ->
        [1] 框出的数字周围，未开的格子不够放雷。
       *[other] 框出的数字互相矛盾。
    }
found-nothing = 没找到安全格
found-only-mines = 未开的格子全是雷
found-guess-needed = 没有安全格，只能猜雷
found-safe = { $safe } 个安全格
found-mines = { $mines ->
        [0] 没有新判出的雷。
       *[other] 有 { $mines } 颗雷已判出，还没标。
    }
found-wrong-flags = 有 { $wrong } 面旗插在了安全格上。
found-inexact = 局面太复杂，无法精确计算。标出的格子是确定的，概率则是估计值。
found-win-chance = 从这里起按最佳走法，胜率为 { $chance }。
