### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The keywords of pseudocode

pseudocode-procedure = 过程
pseudocode-if = 如果
pseudocode-then = 则
pseudocode-and = 且
pseudocode-or = 或
pseudocode-not = 非
pseudocode-for-each = 对每个
pseudocode-for = 对
pseudocode-in = 属于
pseudocode-from = 从
pseudocode-down-to = 递减到
pseudocode-to = 到
pseudocode-while = 当
pseudocode-do = 执行
pseudocode-continue = 继续
pseudocode-return = 返回
pseudocode-print = 输出
pseudocode-true = 真
pseudocode-false = 假
pseudocode-none = 空

## The phrases of pseudocode

pseudocode-record = 记录 { $first } 的副本，然后
pseudocode-next = 尝试下一个 { $first }
pseudocode-board = board
pseudocode-grid = 全为 { $first } 的网格
pseudocode-array = 全为 { $first } 的数组
pseudocode-arrays = 全为 { $first } 的三个数组
pseudocode-vertices = { $first } 个顶点
pseudocode-colours = { $first } 种颜色
pseudocode-later = { $first } 之后的元素
pseudocode-joined = { $first } 与 { $second } 之间有边
pseudocode-apart = { $first } 与 { $second } 之间没有边
