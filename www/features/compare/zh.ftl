### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The headline

compare-headline =
    { $nodes ->
        [none] n = { $n } 时，回溯尚未结束
       *[other]
            { $stop ->
                [first] n = { $n } 时，回溯访问 { $nodes } 个结点后停止
               *[all] n = { $n } 时，回溯共访问 { $nodes } 个结点
            }
    }
    .rest =
        { $unpruned ->
            [none] 。
           *[other]
                { $stop ->
                    [first] 。不剪枝时，同样的搜索访问 { $unpruned } 个结点后停止。
                   *[all] 。不剪枝的树有 { $unpruned } 个结点。
                }
        }
compare-node = 空棋盘算一个结点，每放置一个皇后也算一个结点。
compare-empty-only = 这些搜索都在空棋盘上运行，不含你设置的预置皇后、障碍格或错误。
compare-long = 这种规模的完整搜索少则几分钟，多则数年；只找第一个解要快得多。

## The three bars

bars =
    { $stop ->
        [first] 找到第一个解为止访问的结点
       *[all] 树中的结点数
    }
bars-enlarged = 后两项放大 { $times } 倍
bar-boards = 不剪枝
    .note =
        { $stop ->
            [first] 每行可选任意一列
           *[all] 1 + n + n² + … + nⁿ
        }
bar-permutations = 每列一个皇后
    .note =
        { $stop ->
            [first] 每行可选任意未用过的列
           *[all] 1 + n + n(n − 1) + … + n!
        }
bar-backtracking = 回溯
    .note = 只在安全的格子上放皇后（实测）

## The table of methods

compare-running = 还剩 { $count } 项搜索
compare-resume = 运行未完成的搜索
compare-caption = 数据来自实际运行。选择一种方法即可观看。
compare-method = 方法
compare-tested = 检查格子数
compare-placed = 放置皇后数
compare-nodes = 结点数（含根）
compare-read = 读取单元数
compare-per-test = 每次检查读取数
compare-so-far =
    { $value ->
        [0] 0
       *[other] ≥ { $value }
    }
compare-tests-line = 一次一整行
compare-tests-board = 只查放满的棋盘
compare-limit = 最多运行到 n = { $most }
compare-why = 同样是 { $tests } 次检查，“扫描全盘”读取的单元数是“三个数组”的 { $times } 倍：前者每次都要遍历棋盘，后者最多查 3 次。
compare-key = 单元是数组或棋盘中的一项；位运算不读取任何单元。“一次一整行”指该方法一次求出一行中所有可用的格子，而不是逐个检查。“只试未用列”每次检查读取的单元更多，因为每次调用还要读遍 n 列，找出未用的列。前七种方法生成同一棵树，即图表中的“回溯”。同一列的条形按比例绘制。暴力枚举没有条形，否则其余的都将短得看不见。

## The charts

compare-levels = 每层的结点数
    .axis = 棋盘上的皇后数
compare-growth = 结点数随 n 的增长
    .axis = n
compare-log-scale = { $title }（对数刻度）
series-boards = 不剪枝
series-permutations = 每列一个皇后
series-bitmask = 回溯
series-forward = 前向检查
series-mrv = 最少剩余值
tables = 以表格显示
