### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The headline, and the notes under it

solutions-headline =
    { $total ->
        [none] 所有解
        [0] 无解
       *[other] 共 { $total } 个解
    }
    .rest =
        （n = { $n }{ $given ->
            [0]
                { $blocks ->
                    [0] {""}
                   *[other] ，有 { queens-extras }
                }
           *[other] ，有 { queens-extras }
        }）{ $classes ->
            [0] 。
           *[other] ，分为 { $classes } 类。
        }{ $total ->
            [0] {""}
           *[other] 选择一个解，即可观看找到它的那一步。
        }
solutions-first-few = 未计数时，最多只列出前 { $most } 个解。
solutions-switches = 若选择的不是第一个解，“观看”中的搜索目标会改为“所有解”。
solutions-without-bug = 这些是真正的解。选择其中一个，就会去掉故意设置的错误。

## Counting

solutions-again = 重新计数
solutions-counting =
    { $unit ->
       *[none] 正在计数
        [seconds] 正在计数：还需约 { $seconds } 秒
        [minutes] 正在计数：还需约 { $minutes } 分钟
    }
solutions-counted =
    { $workers ->
        [0] 计数用时 { $time }（无法使用工作线程）
       *[other] 计数用时 { $time }，使用了 { $workers } 个工作线程
    }
solutions-seconds = { NUMBER($seconds, minimumFractionDigits: 3, useGrouping: 0) } 秒
solutions-count-limit = 计数最多支持到 n = { $most }。

## Grouping by symmetry

group = 按对称性分类
    .limit = 分类最多支持到 n = { $most }。
    .meaning =
        同一类的棋盘可以通过旋转和镜像互相得到。{ $plain ->
           *[yes] {""}
            [no] 变换后缺少预置皇后或占用障碍格的棋盘不计入。
        }
solutions-grouping = 正在分类
solutions-class = 第 { $number } 类：{ $boards } 个棋盘

## The gallery

solutions-no-board = 此问题无解，所以没有棋盘可以导出。
solutions-no-such = 列表中没有第 { $solution } 个解。
solutions-gallery = 解的列表
solutions-board = 第 { $number } 个解：{ $vector }
solutions-range = { $first } 至 { $last }
solutions-earlier = 前面的解
solutions-later = 后面的解
solutions-searching = 正在搜索
solutions-resume = 继续

## Printing and exports

solutions-on-paper = 只会打印屏幕上及其附近的棋盘。用“分享 > 导出”可以把列表保存为文件。
narrow-solution = “{ go-to-solution }”
