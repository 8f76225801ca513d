### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

view-practise = 练习
allowed-tries = 应为逗号分隔的列表：格子写作“行.列”，选择写作“层.选择”，从 0 开始编号，b 表示回溯。
error-try = 第 { $number } 个操作无法执行。{ $why }
error-too-many-answers = 一个链接最多包含 { $most } 个回答。
error-unknown-answer = 第 { $number } 个回答不是此搜索中的选项。
any-obstacle-wrong-level = 当前没有哪层调用负责这个选择。
any-obstacle-nothing-to-undo = 已没有可撤销的选择。
any-obstacle-circles = 这层调用的尝试次数已达选择个数的两倍。请撤回一些操作，或按“回溯”。
any-obstacle-too-many = 手工推演最多包含 { $most } 个操作。
any-obstacle-unknown = 此问题没有这样的层或选择。
queens-obstacle-wrong-level = 当前没有哪层调用负责它所在的行或列。
queens-obstacle-nothing-to-undo = 已经没有可拿走的皇后。
queens-obstacle-circles = 这层调用的尝试次数已达格子数的两倍。请撤回一些操作，或按“回溯”。
queens-obstacle-too-many = { any-obstacle-too-many }
queens-obstacle-unknown = 它在 { $n }×{ $n } 的棋盘之外。
