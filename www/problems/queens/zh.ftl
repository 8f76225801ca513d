### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## Links, and settings that are refused

allowed-squares = 应为逗号分隔的格子列表，格子写作“行.列”，从 0 开始编号。
error-bad-size = n 必须是 1 到 { $most } 的整数，不能是 { $value }。
error-too-large =
    { $what ->
        [brute] 暴力枚举时，n 最大为 { $most }，不能是 { $n }。
        [mistake] 运行有错的程序时，n 最大为 { $most }，不能是 { $n }。
        [count] 计数时，n 最大为 { $most }，不能是 { $n }。
        [solve] 列出所有解时，n 最大为 { $most }，不能是 { $n }。
        [symmetry] 按对称性分类时，n 最大为 { $most }，不能是 { $n }。
       *[other] 此处 n 最大为 { $most }，不能是 { $n }。
    }
error-off-board =
    { $key ->
        [given] 预置皇后 [{ $row }, { $col }] 在 { $n }×{ $n } 的棋盘之外。
        [blocked] 障碍格 [{ $row }, { $col }] 在 { $n }×{ $n } 的棋盘之外。
       *[queens] 皇后 [{ $row }, { $col }] 在 { $n }×{ $n } 的棋盘之外。
    }
error-given-twice = { $square } 处的预置皇后重复出现。
error-given-clash = { $first } 和 { $second } 处的预置皇后互相攻击。它们不能在同一行、同一列或同一对角线上。
error-given-blocked = { $square } 处的预置皇后位于障碍格上。
error-square-taken = 皇后不能放在 { $square }：该格已被占用，或是障碍格。
error-mistake-needs =
    { $need ->
        [arrays] 有错的程序只使用“三个数组”方法。
        [row] 有错的程序只按行填充棋盘。
       *[empty-board] 有错的程序需要空棋盘，不能有预置皇后或障碍格。
    }
error-mistake-refused = 有错的程序列不出正确的解。请先去掉错误。
queens-no-letters = 国际象棋记法的字母只够用到 n = { $most }，不支持 { $n }。

## Match my book

book-leetcode = LeetCode 与面试
    .note = 从 0 起编号，按行填充；结点标注列号
book-horowitz = Horowitz–Sahni
    .note = 排列树，从 1 起编号；被剪去的结点标 B
book-levitin = Levitin
    .note = 从 1 起编号；安全的放置按顺序编号
book-neapolitan = Neapolitan（画出每次检查）
    .note = 从 1 起编号；每次检查都是带编号的结点
book-geeksforgeeks = GeeksforGeeks
    .note = 从 0 起编号，按行填充；用三向扫描检查格子
book-aima = AIMA（Russell 与 Norvig）
    .note = 从 0 起编号，按列填充；结点标注行号

## Words that other messages share

queens-line =
    { $by ->
       *[row] 行
        [column] 列
        [rank] 行
        [file] 列
    }
queens-Line =
    { $by ->
       *[row] 行
        [column] 列
        [rank] 行
        [file] 列
    }
queens-across =
    { $by ->
       *[row] 列
        [column] 行
        [rank] 列
        [file] 行
    }
queens-shared =
    { $line ->
       *[column] 列
        [row] 行
        [file] 列
        [rank] 行
        [sum] 副对角线
        [diff] 主对角线
    }
queens-noun = { $n } 个皇后
queens-given-noun = { $given } 个预置皇后
queens-blocked-noun = { $blocks } 个障碍格
queens-extras =
    { $given ->
        [0] { queens-blocked-noun }
       *[other]
            { $blocks ->
                [0] { queens-given-noun }
               *[other] { queens-given-noun }和 { queens-blocked-noun }
            }
    }

## The setup menu

queens-name =
    { $method ->
        [none] { $n } 皇后
       *[other] { $n } 皇后 · { $method }
    }
size = 棋盘大小
    .value = n = { $value }
    .less = 缩小棋盘
    .more = 扩大棋盘
method = 方法
methods-one-tree = 方法：同一棵树，五种安全性检查
methods-fewer-tries = 放置相同，尝试更少
methods-other-trees = 更多剪枝，或不剪枝
method-arrays = 三个数组
    .note = 查三次数组即可检查一个格子
method-slope = 比较斜率
    .note = 与之前的皇后逐一比较
method-rays = 三向扫描
    .note = 向上、左上、右上逐格查看
method-row-scan = 扫描之前各行
    .note = 读取皇后上方各行的每个格子
method-scan = 扫描全盘
    .note = 重新检查每个皇后的攻击线
method-permutation = 只试未用列
    .note = 同一列不会试两次
method-bitmask = 位运算
    .note = 只尝试可用的格子
method-forward = 前向检查
    .note = 某一行无格可放就回溯
method-mrv = 最少剩余值
    .note = MRV：先填可用格子最少的行
method-brute = 暴力枚举
    .note = 完全不剪枝；n 最大为 8
queens-clear = 清除 { queens-extras }
clear-mistake = 去掉故意设置的错误

## The board, the code and the counters

queens-picture = 棋盘
queens-square =
    { $state ->
        [given] { $at }，预置皇后
        [queen] { $at }，皇后
        [blocked] { $at }，障碍格
        [attacked] { $at }，受攻击
       *[none] { $at }，空
    }
queens-level = 第 { $level } { queens-line }
queens-pick = { $at }
queens-invitation = 指向任意一格，看看那里的皇后能攻击哪些线。
queens-no-listing = 在当前设置下，此方法没有所选语言（{ $language }）的程序。
queens-counter-tested =
    { $tests ->
       *[square] 次检查
        [line] 次尝试
        [board] 次整盘检查
    }
queens-counter-placed = 次放置
queens-counter-undone = 次撤销
queens-counter-solutions =
    { $mistake ->
        [none] 个解
       *[other] 条记录
    }

## The dry run

queens-column = 位置
queens-hand-column = { queens-column }
queens-cell = { $at }
queens-why =
    { $kind ->
        [undo]
            { $count ->
                [1] 最后放的皇后
               *[other] 最后放的 { $count } 个皇后
            }
       *[other]
            { $after ->
                [none] 首个{ queens-sort }{ queens-across }
               *[other] { $after } 之后首个{ queens-sort }{ queens-across }
            }{ $method ->
                [mrv] ，此{ queens-line }可用格子最少
               *[other] {""}
            }
    }
queens-sort =
    { $kind ->
        [place]
            { $tests ->
               *[square]
                    { $mistake ->
                        [none] 安全的
                       *[other] 通过检查的
                    }
                [line] 可用的
                [board] 待试的
            }
       *[other]
            { $method ->
                [permutation] 未用的
               *[other] 待试的
            }
    }
queens-state-note =
    { $state ->
        [arrays] 小字是状态，即这一步之后被占用的线。副对角线用 row + col 编号，主对角线用 row − col + n − 1 编号。
       *[other] { any-state-note }
    }
queens-state-key =
    { $state ->
        [arrays] 副对角线 = row + col，主对角线 = row − col + n − 1
       *[other] {""}
    }
held-arrays =
    { $straight ->
        [none] 三个数组均无标记
       *[other]
            { $by ->
               *[row] 列
                [column] 行
            } { $straight }，副对角线 { $sum }，主对角线 { $diff }
    }
held-board =
    { $queens ->
        [none] 空棋盘
       *[other] 皇后位于 { $queens }
    }
held-masks =
    { $by ->
       *[row] 列
        [column] 行
    } { $straight }，副对角线 { $rising }，主对角线 { $falling }
held-vector = 皇后位置 { $vector }
held-domains =
    { $lines ->
        [none] 没有空{ queens-line }
       *[other] 可用：{ $lines }
    }
held-domain =
    第 { $level } { queens-line }（{ $free ->
        [none] 无
       *[other] { $free }
    }）

## The tree, and the strip under it

queens-tree = 状态空间树，每层对应一{ queens-line }。用方向键移动，按 Enter 跳到结点对应的那一步。
queens-mark-root = 根结点：还没有放置皇后。
queens-mark-node =
    { $tests ->
        [board] 一个结点就是放下的一个皇后。
       *[other] 一个结点就是放下的一个皇后。棋盘上的叉号是她能攻击的格子。
    }
queens-mark-path = 蓝色路径是棋盘上现有的皇后。
queens-mark-cross =
    { $labels ->
        [position] B 表示被排除的格子。
       *[other] 树中的叉号表示被排除的格子。
    }
queens-mark-strip = 长条代表每{ queens-line }一个皇后的所有摆法，被排除的部分会变红。
queens-node =
    { $kind ->
       *[place] 第 { $step } 步放置 { $at }{ tree-outcome }
        [reject] 第 { $step } 步排除 { $at }{ tree-outcome }
    }
queens-folded = 其下已折叠：放置 { $placed } 个皇后，排除 { $rejected } 个格子，得到 { solutions-noun }。
queens-wedge = { $size } 种摆法
queens-prunes =
    { $ruled ->
       *[no] 由此剪去 { queens-wedge }。
        [yes] 由此排除 { $size } 种完整摆法。
    }
by-unused =
    { $tested ->
        [none] {""}
       *[other] ，并跳过已用的{ queens-across }
    }
queens-ruled-out =
    种摆法{ $tests ->
       *[square]
            { by-tests }{ $method ->
                [permutation] { by-unused }
               *[other] {""}
            }
        [line] {""}
        [board] {""}
    }
queens-no-positions = 未剪枝时的编号仅在 n ≤ 8 时显示。
queens-no-ghosts = 剪去的子树仅在 n ≤ 4 时以淡色显示。

## Each step

queens-start = 放置 { queens-noun }
    .rest =
        { $n ->
            [1] ，棋盘只有一个格子
           *[other] ，使任意两个都不在同一{ queens-line }、同一{ queens-across }或同一对角线上
        }{ $given ->
            [0]
                { $blocks ->
                    [0] 。
                   *[other] ；棋盘上已有 { queens-extras }。
                }
           *[other] ；棋盘上已有 { queens-extras }。
        }{ $tests ->
            [board] 暴力枚举就是不剪枝的回溯：只在棋盘放满后才判断。
           *[other] 回溯法逐{ queens-line }放置，遇到死路就撤销一个皇后。
        }
queens-place = 放置 { $at }。
    .action = 放置
    .summary = 放置 { $at }
    .rest =
        { $mistake ->
            [none]
                { $method ->
                   *[arrays] 没有皇后攻击该格。
                    [slope] 放下后与其他皇后逐一比较，没有冲突。
                    [rays] 从该格出发的各个方向都没有遇到皇后。
                    [row-scan] 放下后，其他{ queens-line }中没有皇后攻击它。
                    [scan] 放下后扫描全盘，没有冲突。
                    [permutation] 所在{ queens-across }未用过，两条对角线也未被占用。
                    [bitmask] 它对应 free 中最低位的 1。
                    [forward] 它是本{ queens-line }的下一个可用格子。
                    [mrv]
                        { $room ->
                            [none] 第 { $level } { queens-line }的可用格子最少。
                           *[other] 第 { $level } { queens-line }的可用格子最少（{ $room } 个）。
                        }
                    [brute] 暂时不做任何检查。
                }
           *[other] 程序认为该格安全。
        }{ $full ->
            [yes] 棋盘已放满。
           *[no] 接着递归到下一层。
        }
queens-reject = 排除 { $at }。
    .action = 排除：{ queens-reject.why }
    .why =
        { $blocked ->
            [yes] 障碍格
           *[no]
                { $attackers ->
                    [none] 标记有误
                   *[other] 受到 { $attackers } 攻击
                }
        }
    .rest = { $reason }
queens-blocked = 该格是障碍格。
queens-wrongly-marked = 没有皇后攻击该格，程序却认为它受到攻击。
queens-attack =
    { $others ->
        [0] 该格与 { $at } 处的皇后在同一{ queens-shared }上。
        [1] 该格与 { $at } 处的皇后在同一{ queens-shared }上，还与{ $more } 冲突。
       *[other] 该格与 { $at } 处的皇后在同一{ queens-shared }上，还与{ $more } 冲突。
    }
queens-attacker = 同一{ queens-shared }上的 { $at }
queens-undo = 撤销 { $undone }。
    .by-hand =
        { $callers ->
            [0] 撤销
           *[other] 撤销 { $undone }
        }
    .summary =
        { $why ->
            [solution] 解已记录
            [failed] 从死路返回
           *[no-safe-choice]
                { $known ->
                    [last] 已没有安全的格子
                   *[other] 第 { $returned } { queens-line }没有安全的{ queens-across }
                }
        }：撤销 { $undone }
    .action = 撤销：{ queens-undo.why }
    .why =
        { $why ->
            [solution] 解已记录
            [failed] 死路
            [no-safe-choice] 下一层没有安全的格子
           *[all-tried] 下一层已试完
        }
    .rest =
        { $known ->
           *[call]
                { $chess ->
                    [yes] { $call }（第 { $returned } { queens-line }）
                   *[no] { $call }{" "}
                }
            [line] 第 { $returned } { queens-line }的调用
            [last] 最后一层调用
        }{ $why ->
            [solution] 记录了一个解
            [failed]
                { $tests ->
                    [board] 发现了冲突
                   *[line] 发现有一{ queens-line }没有可用的格子
                }
            [no-safe-choice] 没有找到安全的格子
           *[all-tried] 试完了所有格子{ found-below }
        }{ and-returned }{ $resume ->
            [none]
                { $done ->
                    [yes] 第 { $level } { queens-line }已没有格子可试。
                   *[no] 第 { $level } { queens-line }已没有格子可试，所以这层调用也返回。
                }
           *[other]
                { $mistake ->
                    [cells] 循环从 { $resumeAt } 继续。
                   *[other] 第 { $level } { queens-line }接着试第 { $resume } { queens-across }。
                }
        }
queens-vector = { queens-across }号依次为 { $options }
queens-solution =
    { $mistake ->
        [none] 第 { $solutions } 个解。
       *[other] 已记录第 { $solutions } 个棋盘。
    }
    .action = 记录第 { $solutions } 个解
    .by-hand = 放置：第 { $solutions } 个解
    .summary =
        { $at ->
            [none] 记录棋盘 { $vector }
           *[other] 放置 { $at }，并记录棋盘 { $vector }
        }
    .rest =
        { $mistake ->
            [none] 每{ queens-line }都有一个皇后，且互不攻击：{ queens-vector }。
           *[other] 程序把它当作一个解：{ queens-vector }。
        }
queens-clash = { $first } 和 { $second } 处的皇后在同一{ queens-shared }上。
queens-more-clashes = 其他冲突也已画出。
queens-fail = 死路。
    .action = 死路：{ queens-fail.why }
    .why =
        { $cause ->
            [clash] { $first } 和 { $second } 处的皇后在同一{ queens-shared }上
           *[other] 第 { $level } { queens-line }已没有可用的格子
        }
    .rest =
        { $cause ->
            [clash] { queens-clash }
           *[other] 第 { $level } { queens-line }已没有可用的格子。
        }
queens-fault = 在 { $at } 崩溃。
    .action = 崩溃：下标 { $index }
    .rest = 检查时读取 diag_diff[{ $index }]，数组越界。Python 会掩盖这个错误：它的负下标从末尾倒数。
queens-dead-end = 第 { $level } { queens-line }没有安全的格子。
queens-ending =
    { $mistake ->
        [none]
            { $solutions ->
                [0] 无解：试了 { $tested } 个格子才得出这一结论。
               *[other]
                    { $stop ->
                        [first] { first-found }
                       *[all] 搜索结束，共有 { solutions-noun }。
                    }
            }
       *[other] 程序结束，共记录 { $solutions } 个棋盘。
    }
queens-vote = 投票：哪个皇后会被撤销？搜索从哪里继续？

## The panel that shows the state of each method

state-reads = 安全性检查读取的内容
state-marks = 已标记为占用的线
state-array =
    { $set ->
        [none] { $name }：全为 false
       *[other] { $name }：下标 { $set } 处为 true
    }
state-formulas =
    { $chess ->
        [yes] { $at } = ({ $row }, { $col })
       *[no] { $at }
    }：row + col = { $sum }，row − col + n − 1 = { $diff }
state-slope = 新皇后与 { $count } 个皇后（圆点）逐一比较：是否同行、同列或同对角线？
state-scan = 仅这一次检查就读取棋盘 { $count } 次（圆点），用三个数组最多只需 3 次。
state-no-test = 这一步没有检查格子。
state-masks = 掩码的二进制形式：最低位是第 { $first } { queens-across }
state-no-masks = 棋盘已放满，这层调用不读取掩码。
state-domains =
    { $counted ->
        [yes] 各{ queens-line }的可用格子数
       *[no] 各{ queens-line }的可用格子
    }
state-domain =
    { $counted ->
        [yes] { $level }：
       *[no] 第 { $level } { queens-line }：
    }
state-ran-out = 无
state-no-domains = 已没有空{ queens-line }。
state-savings = 剪枝省下了多少
state-doomed = { $first } 与 { $second } 冲突。剪枝会就此止步，暴力枚举却要试遍其下的每种摆法。
state-peaceful = 目前没有皇后冲突，即使剪枝也会继续搜索。
state-placed-brute = 次放置（暴力枚举，到目前为止）
state-placed-pruned = 次放置（剪枝，全程合计）

## The title of a search, in a heading or a file

queens-title =
    { $n } 皇后，{ $method ->
       *[arrays] 三个数组
        [slope] 比较斜率
        [rays] 三向扫描
        [row-scan] 扫描之前各行
        [scan] 扫描全盘
        [permutation] 只试未用列
        [bitmask] 位运算
        [forward] 前向检查
        [mrv] 最少剩余值
        [brute] 暴力枚举
    }，{ title-stop }{ $mistake ->
        [none] {""}
       *[other]
            { $hide ->
                [yes] ，含一个隐藏的错误
               *[no] ，错误 { $mistake }
            }
    }
queens-title-by-hand = { $n } 皇后，手工推演

## The ideas that Help explains

idea-diagonals = 两条对角线
    .rest = 向左下走一格，row 加 1，col 减 1，所以同一条副对角线上 row + col 不变。向右下走一格，两者都加 1，所以同一条主对角线上 row − col 不变。这个差最小是 −(n{"\u00A0"}−{"\u00A0"}1)，加上 n{"\u00A0"}−{"\u00A0"}1 就能用作数组下标。
idea-cost = 时间与空间
    .rest = 第一行有 n 种选择，下一行最多 n − 1 种，依此类推：最坏情况下要放置 O(n!) 次皇后。剪枝后会少得多。调用栈和三个数组占用 O(n) 空间；保存整个棋盘则需要 O(n²)。
idea-pattern = 选择、检查、撤销
    .rest = 同样的思路可以给图着色：为下一个顶点选一种颜色，对照相邻顶点检查，递归，撤销。也可以安排考试：为下一门考试选一个时段，检查是否有学生要同时考两门，递归，撤销。变的只有选择和检查。
