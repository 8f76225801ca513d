### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The Export menu

scope = 范围
scope-whole = 整个搜索
scope-step = 到当前步为止
export-rows = 详略
export-solutions = 所有解
export-picture = 图示
export-tree = 树
export-print = 打印
format-svg = SVG
format-png = PNG
format-json = JSON
format-grids = 网格
format-vectors = 向量
format-gif = GIF
format-deck = 课件（PDF）
format-worksheet = 练习纸
format-key = 参考答案
exporting = 正在导出
export-elsewhere = 幻灯片、树、推演表和练习纸请到“{ view-watch }”中导出。

## Exports that are refused, and ways to make them smaller

export-too-large =
    { $unit ->
        [node]
            内容太多：{ $exact ->
               *[yes] 有 { $size }
                [no] 超过 { $size }
            } 个结点，上限是 { $most } 个。可以试试{ $ways }。
       *[row]
            内容太多：{ $exact ->
               *[yes] 有 { $size }
                [no] 超过 { $size }
            } 行，上限是 { $most } 行。可以试试{ $ways }。
        [solution] 内容太多：有 { $size } 个解，上限是 { $most } 个。可以试试{ $ways }。
    }
export-unknown-end = 还不知道这次搜索何时结束、有多大。可以试试{ $ways }。
export-uncounted = 这些解还没有计数。请按“{ solutions-count }”，或试试{ $ways }。
export-too-wide = 宽达 { $width } 像素，无法导出为 PNG。请试试 SVG。
narrow-input = 用更小的输入运行程序
narrow-first = 只求第一个解
narrow-tests = “{ detail-moves }”
narrow-moves = “{ detail-summary }”
narrow-step = “{ scope-step }”
narrow-earlier = 退到更靠前的一步
queens-smaller = 减小 n 的值
any-smaller =
    { $given ->
        [none] 减少元素
       *[other] 改用更小的图
    }

## Text inside exported files

export-square = 格子 { $at }
export-no-solution = 此问题无解。
    .file = 此问题无解，所以文件中没有列出任何解。
export-level = 第 { $depth } 层

## Printed sheets

sheet-title =
    { $kind ->
       *[worksheet] { format-worksheet }：{ $title }
        [key] { format-key }：{ $title }
    }
sheet-continued = 状态空间树（续）
sheet-name = 姓名：
sheet-found = 已找到 { $count } 个解
sheet-no-table = { tab-table }：{ $why }
task-extent =
    { $step ->
        [none]
            { $stop ->
               *[all] 求出所有解
                [first] 到第一个解为止
            }
       *[other] 到第 { NUMBER($step, useGrouping: 0) } 步为止
    }
task-steps =
    { $detail ->
       *[tests] 每次放置、排除、撤销和得到解各算一步。
        [moves] 每次放置、排除、撤销和得到解各算一步，但排除不必写入表中。
        [summary] 排除不必写入表中。连续的撤销合写为一条，解与它的最后一次放置也合写为一条。
    }
task-draw = 画出状态空间树，每次排除画一个叉，并填写推演表。
task-draw-plain = 画出状态空间树，并填写推演表。
task-spare = 表格不必填满。

## Each problem's worksheet

queens-task =
    按{ queens-line }搜索，{ task-extent }。{ $tests ->
       *[square] { task-draw }
        [line] { task-draw-plain }
        [board] { task-draw-plain }
    }{ $detail ->
        [summary] { task-steps }
       *[other]
            { $deadEnds ->
                [yes] 每次放置、遇到死路、撤销和得到解各算一步。
               *[no]
                    { $tests ->
                       *[square] { task-steps }
                        [line] 每次放置、撤销和得到解各算一步。
                    }
            }
    }{ task-spare }
queens-forms =
    { square-form }“选择”栏填选该格的理由。{ $state ->
       *[arrays] { arrays-form }
        [slope] { vector-form }
        [savings] { vector-form }
        [scan] “状态”栏填这一步之后有皇后的格子。
        [masks] “状态”栏填下一个空{ queens-line }的三个 { $n } 位掩码，其中的 1 分别表示该格在{ queens-across }、副对角线、主对角线方向上受到攻击。第一个格子对应最右一位。
        [domains] “状态”栏填这一步之后每个空{ queens-line }的可用格子。
    }
square-form =
    { $chess ->
        [yes] “位置”栏填格子，用国际象棋记法。
       *[no] “位置”栏填格子，写作 (行, 列)。
    }
vector-form = “状态”栏填这一步之后每{ queens-line }皇后所在的{ queens-across }，没有皇后则写 _。
arrays-form = “状态”栏填这一步之后皇后在三个数组中占用的{ queens-across }、副对角线（row + col）和主对角线（row − col + n − 1，其中 n = { $n }）。行号 row 和列号 col 从左上角起，由 { $base } 开始编号。
any-task =
    { $given ->
        [none] {""}
       *[other] { $given }
    }{ $levelsNoun }和{ $choicesNoun }都按顺序尝试，{ task-extent }。{ $rule }{ task-draw }{ task-steps }{ task-spare }
any-forms = “{ $LevelNoun }”栏填{ $levelNoun }。“选择”栏填尝试的{ $choiceNoun }及理由。“状态”栏填这一步之后各{ $levelNoun }的内容，空位写 _，形如 [x, y, _, …]。
colouring-forms = “顶点”栏填顶点。“选择”栏填尝试的颜色及理由，颜色有：{ $palette }。“状态”栏填这一步之后各顶点的颜色编号，未着色则写 _，形如 [x, y, _, …]。
subset-sum-forms = “元素”栏填元素的值。“选择”栏填“选”或“不选”及理由。“状态”栏填这一步之后的各个选择（1 表示选，0 表示不选，_ 表示未决定）和当前和，形如“选择 [x, y, _, …]；当前和 s”。
permutations-forms = “位置”栏填位置编号。“选择”栏填尝试的元素及理由。“状态”栏填这一步之后各位置上的元素（空位写 _），并用 1 标出已使用的元素，形如“排列 [x, _, …]；已用 [1, 0, …]”。

## Slides

slides = 幻灯片
slides-count = { $count } 张幻灯片
slides-gif = 循环播放的 GIF
    .make = 保存 GIF
    .note =
        { $done ->
            [yes] 已保存，共 { slides-count }。
           *[no] 共 { slides-count }，每张都带解说。
        }
slides-deck = 幻灯片课件
    .make = 打印课件
    .note = 共 { slides-count }，比例 16:9。请在打印对话框中选择“另存为 PDF”。
slides-from = 起始步
slides-to = 结束步
slides-detail = 详略
slides-tab = “{ panel-tabs }”显示
slides-tab-code = { tab-code }
slides-tab-table = { tab-table }
slides-tab-found = 解
slides-width = 宽度（像素）
    .option = { NUMBER($option, useGrouping: 0) }
slides-seconds = 每张停留
    .option = { $option } 秒
slides-title = { $title }，第 { $from } 至 { $to } 步
slides-bad-range =
    请输入两个整数，后一个不小于前一个。{ $last ->
        [none] {""}
       *[other] 本次搜索从第 0 步到第 { NUMBER($last, useGrouping: 0) } 步。
    }
slides-not-reached = 搜索还没有到达第 { NUMBER($step, useGrouping: 0) } 步。请先跳到那一步。
slides-none = 这些步全是排除。请扩大范围，或选择“{ detail-tests }”。
slides-too-many =
    范围太长：上限是 { $most } 张幻灯片。请缩小范围{ $detail ->
       *[tests] ，或选择“{ detail-moves }”。
        [moves] ，或选择“{ detail-summary }”。
        [summary] 。
    }
slides-fit = 改为第 { $from } 至 { $to } 步
