## A position from elsewhere

study = 分析局面
study-how = 编辑方法：先在盘面下方选一个数字再点格子，或指向格子直接按数字键。按退格键可以把它盖上。
study-clear = 清空
study-clear-tip = 盖上所有格子
study-all-mines = 总雷数
brush-ask = 提问
brush-ask-tip = 点格子只提问，不改动局面
brush-cover = 盖上
brush-cover-tip = 点格子把它盖上
brush-flag = 标雷
brush-number-tip = 点格子填入这个数字
