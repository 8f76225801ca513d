### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The language itself

list-style = zh
sentence-gap = {""}
list-comma = 、
list-semicolon = ；
about = ≈{"\u00A0"}{ $digits }{"\u00A0"}×{"\u00A0"}{ $power }

## The frame of the page

name = Queenstep
more = 更多
cancel = 取消
close = 关闭
menu-purpose = { $purpose }：
dismiss = 知道了
browsers = Chrome 或 Edge 111、Firefox 121、Safari 16.4 及以上版本
no-wasm = 此浏览器关闭了 WebAssembly，而求解器需要它。请将它开启，或改用 { browsers }。
browser-too-old = 求解器无法启动。它需要支持 SIMD 的 WebAssembly，请使用 { browsers }。如果版本已满足要求，则本站的内容安全策略须允许 'wasm-unsafe-eval'。
problem = 问题
setup = 设置
view = 视图
view-watch = 观看
view-practise = 练习
view-compare = 对比
view-solutions = 所有解
stop = 搜索目标
stop-all = 所有解
stop-first = 第一个解
with-stop =
    { $stop ->
        [first] { $name }，第一个解
       *[all] { $name }
    }

## Links, and settings that are refused

link-ignored = 已忽略链接中的 { $key }={ $value }：{ $why }
link-repeated = 该参数在链接中出现了两次。
link-unknown = 页面没有这个键。
    .more = 另有 { $count } 个未知的键已忽略。
link-other-problem = 该参数属于另一个问题。
not-changed = 未更改：{ $why }
partly-changed = 已应用该教材的设置，但{ $parts }除外：{ $why }
    .part =
        { $key ->
            [method] 方法
            [by] 填充方向
           *[other] 结点标注
        }
allowed-values =
    { $inList ->
        [yes] 应为逗号分隔的列表，每项可取 { $values }。
       *[no] 可取的值为 { $values }。
    }
allowed-whole =
    { $inList ->
        [yes] 应为逗号分隔的非负整数列表。
       *[no] 应为非负整数。
    }
allowed-squares = 应为逗号分隔的格子列表，格子写作“行.列”，从 0 开始编号。
allowed-tries = 应为逗号分隔的列表：格子写作“行.列”，选择写作“层.选择”，从 0 开始编号，b 表示回溯。
allowed-homework = 作业链接不完整，或来自更新版本的 Queenstep。
allowed-edges = 应为逗号分隔的边列表，如 0.1，顶点从 0 开始编号。
allowed-range = 应为起止两步，如 4-9。
no-such-step = 不存在 step={ NUMBER($step, useGrouping: 0) }：本次搜索在第 { $last } 步结束，现已显示该步。
no-such-solution = 没有第 { $wanted } 个解：本次搜索共找到 { $found } 个解。
no-solution-zero = 没有第 0 个解：解从 1 开始编号。
error-unexpected = 发生意外错误，操作未能完成。详情见浏览器控制台。
error-queens-only = 这只适用于 N 皇后问题。
error-backward-loop = 循环播放的终点必须晚于起点。
error-try = 第 { $number } 个操作无法执行。{ $why }
error-too-many-answers = 一个链接最多包含 { $most } 个回答。
error-unknown-answer = 第 { $number } 个回答不是此搜索中的选项。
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
error-bad-vertices = 图的顶点数应为 1 到 { $most }，不能是 { $value }。
error-bad-colours = 颜色数应为 1 到 { $most }，不能是 { $value }。
error-bad-item-count = 本问题的元素个数应为 1 到 { $most }，不能是 { $count }。
error-bad-item = 元素应为 { $least } 到 { $most } 的整数，不能是 { $value }。
error-bad-target = 目标值应为 0 到 { $most } 的整数，不能是 { $value }。
error-edge-loop = 边 { $vertex }-{ $vertex } 是自环。一条边必须连接两个不同的顶点。
error-unknown-vertex = 没有顶点 { $vertex }：此图的顶点编号为 { $first } 到 { $last }。

## Saved work

storage-unsaved = 此浏览器无法保存你的进度：存储已被禁用或已满。请不要关闭此标签页，并复制需要的内容或保存作业文件。
storage-unreadable = 部分已保存的内容已损坏，无法打开。
bring-back =
    { $what ->
        [moves] 找回我的步骤
        [queens] 找回我的皇后
        [score] 找回我的成绩
        [files] 找回文件
        [list] 找回我的列表
       *[text] 找回我的文本
    }
    .files = 加回最近一次移除的文件。
    .how = 另存有 { $count } 个版本，每按一次显示下一个。当前的内容也会保留。
garbled = 未评判。
    .rest =
        第 { $line } 行有无法按 { $encoding } 读取的字符（�）。{ $isFile ->
            [yes] 请在菜单中选择文件的编码。
           *[no] 请重新输入该字符，或选择原始文件后再选择其编码。
        }
encoding = 文件的编码
clear-work = 清除保存的内容
    .what = 这将删除 Queenstep 保存在此浏览器中的操作记录、得分、粘贴的文本、程序、学号和班级成绩，且无法恢复。你保存的文件和浏览器自身的历史记录不受影响。
    .confirm = 全部清除
    .done = 保存的内容已全部清除。
    .ok = 完成

## Match my book

book = 匹配我的教材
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
base = 起始编号
    .option = { $option }
by = 填充方向
by-row = 按行
by-column = 按列
labels = 结点标注
labels-choice = 选择
labels-placed = 放置顺序
labels-tested = 检查顺序
labels-position = 未剪枝时的编号
chess = 国际象棋记法（b4）
boards =
    { $problem ->
        [queens] 结点显示为小棋盘
       *[other] 结点显示为小图
    }
ghosts = 淡色显示剪去的子树（n ≤ 4）
unfold = 展开整棵树（最多 2,000 个结点）
shown = 显示
show-or-hide = 显示或隐藏各部分
picture =
    { $problem ->
        [queens] 棋盘
       *[other] 图示
    }
crosses = 树中的叉号
pruning = 剪枝排除的部分

## Watch

press-to-start = 按“单步”或 → 开始。
press-to-climb = 继续单步即可看到。
panels =
    { $problem ->
        [queens] 棋盘旁显示
       *[other] 图示旁显示
    }
panel-stack = 调用栈
panel-tree = 状态空间树
panel-state = 安全性检查
panel-counters = 计数器
panel-tabs = 代码或推演表
stack-returned = 已返回
stack-passed = 预置
stack-count = 解数
stack-loop-ends = 结束
stack-more = 上方还有 { $count } 层
tab-code = 代码
tab-table = 推演表
lang = 编程语言
lang-python = Python
lang-java = Java
lang-cpp = C++
lang-javascript = JavaScript
lang-rust = Rust
lang-pseudocode = 伪代码
program = 程序
program-boards = 返回棋盘
program-count = 只计数
show-python = 用 Python 显示
column-step = 步
column-number = #
column-choice = 选择
column-action = 操作
column-state = 状态
column-move = 操作
column-why = 原因及之后的状态
table-empty =
    { $detail ->
        [summary] 按“单步”添加一行，或拖动时间轴添加多行。与教材相同，被排除的选择不列出，连续的撤销合为一行。
       *[other] 按“单步”添加一行。
    }
table-copy = 复制
table-copied = 已复制
go-to-this-step =
    { $same ->
       *[yes] 跳到第 { NUMBER($step, useGrouping: 0) } 步
        [no] 第 { NUMBER($number, useGrouping: 0) } 行：跳到第 { NUMBER($step, useGrouping: 0) } 步
    }
earlier = 上一页
later = 下一页
found =
    { $count ->
        [0] 还没有找到解。
       *[other]
            { $isAll ->
                [yes] 已找到的解
               *[no] 第 { $first } 至 { $last } 个解，共 { $count } 个
            }
    }
found-title = 第 { $number } 个解
    .rest = ，第 { $step } 步
    .how = 第 { $number } 个解：跳到第 { $step } 步
title-at-step = { $title }，第 { $step } 步
tree-zoom-in = 放大
tree-zoom-out = 缩小
tree-follow = 跟随
tree-killed = B
tree-outcome =
    { $outcome ->
        [solved] ：得到一个解。
        [failed] ：死路。
       *[other] 。
    }
tree-root = 根结点{ tree-outcome }
tree-open = 点击数字即可展开，或用键盘移到此处再按 +。
tree-too-large = 树太大，无法一次展开：请逐棵展开子树。
tree-folds = 方框内是折叠部分的检查次数，绿色表示有解。
    .open = 点击展开。
tree-overview = 整棵树，未画出被排除的结点。绿色通向解。
legend = 图例
    .marks = 标记
    .terms = 教材中的术语
term-live = 活结点
    .meaning = 还有子结点没试的结点，即蓝色路径上的结点。
term-e-node = 扩展结点
    .meaning = 正在生成子结点的活结点，即最下面的蓝色结点。
term-dead = 死结点
    .meaning = 被排除的结点，或子结点已全部试完的结点，即叉号或不再是蓝色的结点。
term-promising = 有希望的结点
    .meaning = 通过了检查，仍可能通向解的结点。叉号是没有希望的结点。
term-bounding = 限界函数
    .meaning = 即安全性检查。它在生成子结点之前就剪去结点。
# A count is a number, so it selects `other`. A percentage arrives as text.
ruled-out =
    { $ruledOut ->
        [other] 已排除 { $ruledOut } / { $whole }
       *[share] 已排除 { $ruledOut }，共 { $whole }
    }
    .short = 种
to-go =
    { $toGo ->
        [none] { solutions-noun }
       *[other]
            { $solutions ->
                [0] { $toGo } 种待查
               *[other] { solutions-noun }，{ $toGo } 种待查
            }
    }
never-built = 无需生成
by-tests =
    { $tested ->
        [none] {""}
       *[other] ，用了 { $tested } 次检查
    }
and-returned =
    ，随后返回{ $result ->
        [none] {""}
       *[other] {" "}{ $result }
    }{ $callers ->
        [0] 。
        [1] ，它的调用者也接着返回。
       *[other] ，接着又有 { $callers } 层调用返回。
    }
first-found = 各层调用依次返回 { $result }，搜索到此停止。
backtrack = 回溯。
dead-end = 死路。
last-step = 最后一步：{ $words }
climb = { $call } 返回 { $result }。
    .rest =
        下一层调用返回了 { $result }，所以它既不撤销，也不再尝试。{ $isLast ->
            [yes] 这是最外层的调用，搜索到此结束。
           *[no] {""}
        }
solutions-noun = { $solutions } 个解
found-below =
    { $found ->
        [0] {""}
       *[other] ，找到 { $found } 个解
    }

## Comments in listings

comment-vertices = 顶点数
comment-colours = 颜色数
comment-vertices-from-1 = 顶点和颜色从 1 开始编号。
comment-slots-from-1 = 元素和位置从 1 开始编号：items[0] 不用。
comment-items-from-1 = 元素从 1 开始编号：items[0] 不用。
comment-rows-from-1 = 行和列从 1 开始编号。
comment-lowest-bit = 最低位的 1
comment-in-use = 已被占用
comment-square-bits = 每个格子占一位
comment-barred = 一开始就不可用
comment-no-candidate = 不是候选
comment-unsigned = 最后再减 col：usize 不能小于零。
comment-total = 已选元素之和
comment-up = 上方
comment-down = 下方
comment-left = 左方
comment-right = 右方
comment-up-left = 左上方
comment-up-right = 右上方
comment-down-left = 左下方
comment-down-right = 右下方
comment-given-there = （那里可能有预置皇后）

## Playback

playback = 播放控制
playback-menu = 速度与跳转
start = 开头
back = 后退
step = 单步
play = 播放
pause = 暂停
step-over = 走完这棵子树
next-solution = 下一个解
previous-solution = 上一个解
end = 结尾
timeline = 时间轴
position-step =
    { $total ->
        [none] 第 { $now } 步
       *[other] 第 { $now }/{ $total } 步
    }
position-row = 第 { $now }/{ $total } 行
detail = 每步显示
detail-tests = 每次检查
detail-moves = 放置与撤销
detail-summary = 摘要
loop = 循环 { NUMBER($from, useGrouping: 0) }–{ NUMBER($to, useGrouping: 0) }
    .end = 停止循环播放这几步
vote = 每次撤销前暂停，以便投票
speed = 速度
    .option =
        { $option ->
            [max] 最快速度
            [0.5] 每 2 秒 1 步
           *[other] 每秒 { $option } 步
        }
go = 跳转
go-to-step = 跳到第几步
    .refusal = 步号必须是非负整数，不能是“{ $typed }”。
go-to-solution = 跳到第几个解
    .refusal = 解的序号必须是整数，不能是“{ $typed }”。
searching = 正在搜索：已走 { $steps } 步
indexing = 正在统计总步数

## Queens: words that its sentences share. A line is what one call fills: in chess notation, a rank or a file.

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

## Queens: controls and labels

problem-queens = N 皇后
    .note = 放置皇后，使它们互不攻击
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
queens-no-letters = 国际象棋记法的字母只够用到 n = { $most }，不支持 { $n }。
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
queens-column = 位置
queens-cell = { $at }
queens-pick = { $at }
queens-template =
    .level = 一行
    .solved = 每行都有一个皇后
    .choices = 从左到右的每一列
    .test = 所在列或对角线上已有皇后
    .choose = 放下皇后，标记它所在的三条线
    .undo = 该格及其三条线恢复可用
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
queens-tree = 状态空间树，每层对应一{ queens-line }。用方向键移动，按 Enter 跳到结点对应的那一步。
queens-state-note =
    { $state ->
        [arrays] 小字是状态，即这一步之后被占用的线。sum 用 row + col 表示一条副对角线，diff 用 row − col + n − 1 表示一条主对角线。
       *[other] { any-state-note }
    }
queens-dead-end = 第 { $level } { queens-line }没有安全的格子。
queens-invitation = 指向任意一格，看看那里的皇后能攻击哪些线。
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

## Queens: each step. `.action` is its cell in the dry run, and `.summary` that in the summary.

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

## Queens: the state that each method keeps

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
held-arrays =
    { $straight ->
        [none] 三个数组均无标记
       *[other]
            { $by ->
               *[row] 列
                [column] 行
            } { $straight }，sum { $sum }，diff { $diff }
    }
held-board =
    { $queens ->
        [none] 空棋盘
       *[other] Q 位于 { $queens }
    }
held-vector = queens { $vector }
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

## Queens: Predict. A slip's `.name` is its line in the summary.

queens-ask =
    { $level ->
        [none] 接下来会怎样？
       *[other] 轮到第 { $level } { queens-line }。
    }点选下一个皇后的位置，或按“回溯”。
queens-none-left = 已无{ queens-across }可试
queens-ask-resume = 从哪一{ queens-line }继续？选出它接下来尝试的格子（无论是否安全），或按“{ queens-none-left }”。
queens-slip-unsafe =
    { $blocked ->
        [yes] { $at } 是障碍格。
       *[no] { $reason }
    }{ $resumes ->
        [yes] 此方法的循环不会尝试它。
       *[no] {""}
    }
    .name =
        { $blocked ->
            [yes] 选了障碍格
           *[no] 选了受攻击的格子
        }
queens-slip-skipped =
    { $resumes ->
        [yes] 这样就跳过了 { $at }，循环还没有试过它。
       *[no]
            { $tests ->
                [board] 这样就跳过了排在前面的 { $at }：暴力枚举此时还不做检查。
               *[other] 这样就跳过了 { $at }，它是安全的，而且排在前面。
            }
    }
    .name = 跳过了排在前面的格子
queens-slip-tried = { $at } 已经试过了，循环不会回头。
    .name = 选了已经试过的格子
queens-slip-level-taken = 第 { $level } { queens-line }已有皇后，在 { $at }。回溯之前它不会移动。
    .name = 选了已有皇后的{ queens-line }
queens-slip-wrong-level =
    { $method ->
        [mrv] 还没轮到第 { $level } { queens-line }。此方法先填可用格子最少的{ queens-line }，并列时取最靠前的。
       *[other] 还没轮到第 { $level } { queens-line }。搜索按顺序填充空{ queens-line }。
    }
    .name = 选错了要填的{ queens-line }
queens-slip-hopeless = 第 { $level } { queens-line }已没有可用的格子，而此方法会提前发现这一点。
    .name = 没有发现前方的死路
queens-slip-too-soon =
    { $resumes ->
        [yes] 第 { $level } { queens-line }还有格子可试。
       *[no]
            { $tests ->
                [board] 第 { $level } { queens-line }还有格子可试。
               *[other] 第 { $level } { queens-line }还有安全的格子。
            }
    }
    .name = 过早放弃了某一{ queens-line }
queens-slip-wrong-call = 调用是逐层返回的：最后放的皇后属于哪层循环，就从哪层继续。
    .name = 从错误的{ queens-line }继续
queens-slip-restart = 循环不会回头，也不会重新开始，而是从 { $at } 之后继续。
    .name = 循环本应继续，却从头开始

## Queens: exports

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
queens-smaller = 减小 n 的值
queens-task =
    按{ queens-line }搜索，{ task-extent }。画出状态空间树，并填写推演表。{ $detail ->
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
    }空位不必填满。
queens-forms =
    { $chess ->
        [yes] “位置”栏填格子的名称。
       *[no] “位置”栏填格子，写作 (行, 列)。
    }“选择”栏填选该格的理由。“状态”栏填这一步之后{ $state ->
       *[arrays] 三个数组中各自已标记的下标
        [slope] 每{ queens-line }皇后所在的{ queens-across }，没有皇后则写 _
        [savings] 每{ queens-line }皇后所在的{ queens-across }，没有皇后则写 _
        [scan] 有皇后的格子
        [masks] 下一个空{ queens-line }的三个掩码
        [domains] 每个空{ queens-line }的可用格子
    }。

## Any problem. A message `any-ID` stands in for a problem that has no `PROBLEM-ID`. $where is its message `level`.

any-no-listing = 此问题没有所选语言（{ $language }）的程序。
any-move =
    { $kind ->
        [reject] 排除
        [undo] 撤销
        [solution] 解
        [fail] 死路
        [fault] 崩溃
       *[place] 放置
    }
any-state-note = 小字是状态，即这一步之后程序保存的内容。
any-dead-end = { $where }：没有可行的选择。
any-invitation = 每按一次“单步”就尝试一个选择，并画在这里。
any-mark-root = 根结点：还没有做任何选择。
any-mark-node = 一个结点就是做出的一个选择。
any-mark-path = 蓝色路径是当前保留的选择。
any-mark-cross =
    { $labels ->
        [position] B 表示被排除的选择。
       *[other] 叉号表示被排除的选择。
    }
any-mark-wedge = 楔形是因此无需生成的子树，这就是剪枝。
any-mark-diamond = 菱形表示一个解，时间轴上也是如此。
any-mark-strip = 长条代表所有完整的选择组合，被排除的部分会变红。
any-why =
    { $kind ->
        [undo] 最后所选
        [place]
            { $after ->
                [none] 首个可行
               *[other] 下个可行
            }
       *[other]
            { $after ->
                [none] 第一项
               *[other] 下一项
            }
    }
any-ending =
    { $stop ->
        [first] { first-found }
       *[all] 搜索结束，共有 { solutions-noun }。
    }
any-counter-undone = 次撤销
any-counter-solutions = 个解
any-slip-hopeless = 那里已没有选择可试。
    .name = 没有发现前方的死路
any-slip-restart = 循环不会回头，也不会重新开始，而是接着试下一个（刚试过：{ $at }）。
    .name = 循环本应继续，却从头开始

## Any problem, by hand. $at and $made are its message `pick`.

any-undo =
    .by-hand =
        { $callers ->
            [0] 撤销
           *[other] 撤销最近的 { $undos } 个选择
        }
any-solution =
    .by-hand = 第 { $solutions } 个解
any-hand-column = 尝试
any-hand-start-free = 按任意顺序尝试各个选择。
    .rest = 页面会告诉你每个选择是否可行，并写出推演表。
any-hand-ask =
    { $where ->
        [none]
            { $free ->
                [yes] 按“回溯”继续。
               *[no]
                    { $stop ->
                       *[all] 已全部决定。按“回溯”寻找更多的解。
                        [first] 已全部决定。如果这是一个解，推演就完成了；否则请按“回溯”。
                    }
            }
       *[other]
            { $free ->
                [yes] 为{ $where } 尝试一个选择
               *[no] 为{ $where } 做出下一个选择
            }{ $canUndo ->
                [yes] ，或按“回溯”。
               *[no] 。
            }
    }
any-hand-other-level =
    { $where ->
        [none] 这层调用无需做选择。按“回溯”可撤销最近的选择。
       *[other] 这层调用决定的是{ $where }。只有在这里做出选择或按“回溯”，才能进入别的层。
    }
any-obstacle-wrong-level = 当前没有哪层调用负责这个选择。
any-obstacle-nothing-to-undo = 已没有可撤销的选择。
any-obstacle-circles = 这层调用的尝试次数已达选择个数的两倍。请撤回一些操作，或按“回溯”。
any-obstacle-too-many = 手工推演最多包含 { $most } 个操作。
any-obstacle-unknown = 此问题没有这样的层或选择。
any-hand-task = 依次执行这些操作：{ $tries }。画出状态空间树，并写出每个选择是否可行。
any-hand-move =
    { $act ->
        [place] 选择{ $at }
        [reject] 排除{ $at }
        [undo] 撤销{ $at }
       *[none] 无：搜索已结束
    }
any-hand-unmade =
    { $cause ->
        [unfinished] 无：你停在了这里
       *[other] 转到{ $at }
    }
any-wrong-attacked = 你选择了{ $at }。{ $reason }
any-wrong-skipped = 你选择了{ $made }，但{ $at }是可行的，而且排在前面。
any-wrong-too-soon = 你撤销了{ $made }，但{ $at }是可行的，而且还没试过。
any-wrong-rejected = 你跳过了{ $at }，但它是可行的。
any-wrong-repeated = 你再次选择了{ $at }。撤销之后，循环应继续尝试下一个选择。
any-wrong-out-of-turn = 你接着尝试了{ $at }，但这层调用已得到解，应当返回。
any-wrong-not-placed = 你撤销了{ $at }，但之前并没有做出这个选择。
any-wrong-overrun = 本次搜索到第一个解就停止，你却还在继续。
any-wrong-unfinished = 你提前停下了：搜索还没有进行到{ $at }。

## The items of subset sum and of permutations

items = 示例数据
    .option = { $option }
items-name =
    { $target ->
        [none] { $items }
       *[other] { $items } → { $target }
    }
items-setup = { $problem }：{ $set }
items-count = { $count } 个元素
items-form = 或自行输入
    .items = 元素
    .target = 目标值
    .limits = 最多 { $longest } 个整数，每个在 { $least } 到 { $most } 之间，用逗号或空格分隔。
    .submit = 使用这组数
items-not-whole = “{ $typed }”不是整数。请按 3, 5, 1000 或 [3 5 1000] 的格式输入，数字内部不要加逗号。
items-no-target =
    目标值必须是一个整数，如 15 或 1000{ $typed ->
        [none] 。
       *[other] ，不能是“{ $typed }”。
    }

## Colouring: controls and labels. In its messages $at is a colour's name, and $option that colour's number.

problem-colouring = 图着色
    .note = 给顶点着色，使相邻顶点不同色
colouring-setup = 着色：{ $graph }，{ colouring-colours }
colours = 颜色数
    .value = { $value } 种颜色
    .less = 减少颜色
    .more = 增加颜色
colour-purple = 紫色
colour-yellow = 黄色
colour-teal = 青色
colour-pink = 粉色
colour-brown = 棕色
colour-grey = 灰色
colour-lime = 草绿色
colour-orange = 橙色
graph = 示例图
graph-square = 正方形
graph-diagonal = 带一条对角线的正方形
graph-pentagon = 五边形
graph-australia = 澳大利亚地图
graph-petersen = 彼得森图
graph-own = 你的图
graph-form = 或自行输入
    .vertices = 顶点数
    .edges = 边
    .submit = 画出此图
    .example =
        { $base ->
           *[0] 0-1, 1-2
            [1] 1-2, 2-3
        }
colouring-no-zero = 没有顶点 0：顶点从 1 开始编号。可在“{ base }”中更改。
colouring-more-vertices =
    { $base ->
       *[0] 请增大“顶点数”，或在“{ base }”中改为从 1 开始编号。
        [1] 请增大“顶点数”。
    }
colouring-not-a-count = 顶点数必须是整数，不能是“{ $typed }”。
colouring-not-an-edge = “{ $typed }”不是一条边。每条边写成两个顶点，如 { $first }-{ $second }，边与边之间用逗号分隔。
colouring-picture = 图
colouring-join =
    { $held ->
        [none] 点击两个顶点，添加或删除边
       *[other] 再点击另一个顶点，或点击 { $held } 取消
    }
colouring-palette = 选择颜色
colouring-vertex =
    顶点 { $vertex }，{ $colour ->
        [none] 未着色
       *[other] { $colour }
    }，{ $joined ->
        [none] 没有相邻顶点
       *[other] 与 { $joined } 相邻
    }{ $held ->
        [yes] ，已选中
       *[no] {""}
    }
colouring-named =
    { $name ->
        [none] { $vertex }
       *[other] { $vertex }（{ $name }）
    }
colouring-reads =
    { $vertex ->
        [none] 各种颜色
       *[other] 检查顶点 { $vertex } 时读取的内容
    }
colouring-holders =
    { $count ->
        [0] 可用
       *[other]
            { $short ->
                [yes] { $holders } 已用
               *[no] 相邻顶点 { $holders } 已用
            }
    }
colouring-level = 顶点 { $level }
colouring-column = 顶点
colouring-cell = { $vertex }
colouring-pick = “顶点 { $vertex } 着{ $at }”
colouring-choice = { $at }（{ $option }）
colouring-why = { colouring-choice }：{ any-why }
colouring-counter-tested = 次检查
colouring-counter-placed = 次着色
colouring-tree = 状态空间树，每层对应一个顶点。用方向键移动，按 Enter 跳到结点对应的那一步。
colouring-node =
    { $kind ->
       *[place] 第 { $step } 步给顶点 { $vertex } 着{ $at }{ tree-outcome }
        [reject] 第 { $step } 步为顶点 { $vertex } 排除{ $at }{ tree-outcome }
    }
colouring-folded = 其下已折叠：着色 { $placed } 次，排除 { $rejected } 次，得到 { solutions-noun }。
colouring-wedge = { $size } 种着色方案
colouring-prunes = 由此剪去 { colouring-wedge }。
colouring-ruled-out = 种着色方案{ by-tests }

## Colouring: each step

colouring-vertices = { $vertices } 个顶点
colouring-colours = { $colours } 种颜色
colouring-start = 用 { colouring-colours }给 { colouring-vertices }着色
    .rest = ，使每条边的两端都不同色。回溯法逐个顶点着色，遇到死路就撤销一次着色。
colouring-place = 给顶点 { $vertex } 着{ $at }。
    .action = 着色
    .summary = 给顶点 { $vertex } 着{ $at }
    .rest =
        相邻顶点都不是{ $at }。{ $full ->
            [yes] 所有顶点都已着色。
           *[no] 接着递归到下一层。
        }
colouring-reject = 为顶点 { $vertex } 排除{ $at }。
    .action = 排除：{ colouring-reject.why }
    .why = 顶点 { $blamed } 已用此色
    .rest = { $reason }
colouring-taken = 它的相邻顶点 { $neighbours } 已经是{ $at }。
colouring-undo =
    { $callers ->
        [0] 撤销顶点 { $vertex } 的{ $at }。
       *[other] 撤销顶点 { $levels } 的颜色。
    }
    .summary =
        { $why ->
            [solution] 解已记录
           *[no-safe-choice] 顶点 { $returned } 没有可行的颜色
        }：撤销{ $callers ->
            [0] 顶点
           *[other] 顶点
        } { $levels }
    .action = 撤销：{ colouring-undo.why }
    .why =
        { $why ->
            [solution] 解已记录
            [no-safe-choice] 下一层没有可行的颜色
           *[all-tried] 下一层已试完
        }
    .rest =
        { $call } { $why ->
            [solution] 记录了一个解
            [no-safe-choice] 没有找到可行的颜色
           *[all-tried] 试完了所有颜色{ found-below }
        }{ and-returned }{ $resume ->
            [none]
                { $done ->
                    [yes] 顶点 { $level } 已没有颜色可试。
                   *[no] 顶点 { $level } 已没有颜色可试，所以这层调用也返回。
                }
           *[other] 顶点 { $level } 接着试{ $resumeAt }。
        }
colouring-solution = 第 { $solutions } 个解。
    .action = 记录第 { $solutions } 个解
    .summary = 给顶点 { $vertex } 着{ $at }，并记录着色方案
    .rest = 每条边的两端都不同色：{ $options }。
colouring-ending =
    { $solutions ->
        [0] 用 { colouring-colours }无法完成着色：检查了 { $tested } 次才得出这一结论。
       *[other] { any-ending }
    }
colouring-vote = 投票：哪次着色会被撤销？搜索从哪里继续？

## Colouring: Predict

colouring-ask =
    { $level ->
        [none] 接下来会怎样？选出下一个要用的颜色，或按“回溯”。
       *[other] 轮到顶点 { $level }。在它所在的横条上选一种颜色，或按“回溯”。
    }
colouring-none-left = 已无颜色可试
colouring-ask-resume = 从哪个顶点继续？选出它接下来尝试的颜色（无论是否可行），或按“{ colouring-none-left }”。
colouring-slip-unsafe = 顶点 { $vertex } 不能用{ $at }。{ $reason }
    .name = 选了相邻顶点的颜色
colouring-slip-skipped =
    { $resumes ->
        [yes] 这样就跳过了{ $at }，循环还没有试过它。
       *[no] 这样就跳过了{ $at }，它是可行的，而且排在前面。
    }
    .name = 跳过了排在前面的颜色
colouring-slip-tried = 顶点 { $vertex } 已经试过{ $at }，循环不会回头。
    .name = 选了已经试过的颜色
colouring-slip-level-taken = 顶点 { $vertex } 已经是{ $at }，回溯之前不会改变。
    .name = 选了已着色的顶点
colouring-slip-wrong-level = 还没轮到顶点 { $vertex }。搜索按顺序给顶点着色。
    .name = 选错了要着色的顶点
colouring-slip-too-soon =
    { $resumes ->
        [yes] 顶点 { $vertex } 还有颜色可试。
       *[no] 顶点 { $vertex } 还有可行的颜色。
    }
    .name = 过早放弃了某个顶点
colouring-slip-wrong-call = 调用是逐层返回的：最后一次着色属于哪层循环，就从哪层继续。
    .name = 从错误的顶点继续

## Colouring: the template, and by hand

colouring-template =
    .level = 一个顶点
    .solved = 所有顶点都已着色
    .choices = 按顺序取每种颜色
    .test = 之前的某个相邻顶点已用该颜色
    .choose = 用该颜色给顶点着色
    .undo = 顶点恢复为未着色
colouring-hand-start = 手工推演 { colouring-vertices }、{ colouring-colours }的着色过程，
    .rest = { hand-extent }按顺序尝试各种颜色，只选相邻顶点都没用的颜色。

## Colouring: exports

colouring-subject = 用 { colouring-colours }给 { colouring-vertices }着色
colouring-title = { colouring-subject }，{ title-stop }
colouring-title-by-hand = { colouring-subject }，手工推演
colouring-smaller = 改用更小的图
colouring-task =
    { $edges ->
        [none] 图中没有边。
       *[other] 图的边为 { $edges }。
    }顶点和颜色都按顺序尝试，{ task-extent }。画出状态空间树，并填写推演表。{ task-steps }空位不必填满。
colouring-forms = “顶点”栏填顶点编号。“选择”栏填尝试的颜色及理由，颜色有：{ $palette }。“状态”栏填这一步之后各顶点的颜色编号，未着色则写 _，形如 [x, y, _, …]。

## Subset sum: labels. $item and $level are an item's value, and $take is 1 or 0. Numbers arrive as text.

problem-subset-sum = 子集和
    .note = 每个元素选或不选，凑出目标值
subset-sum-picture = 求和
subset-sum-sum = 和
subset-sum-remain = 剩余
subset-sum-target = 目标值 { $target }
subset-sum-level = 元素 { $level }
subset-sum-column = 元素
subset-sum-cell = { $item }
subset-sum-levels = 元素
subset-sum-move =
    { $kind ->
        [place] 选择
       *[other] { any-move }
    }
subset-sum-verb =
    { $take ->
        [1] 选
       *[0] 不选
    }
subset-sum-option = { subset-sum-verb } { $item }，第 { $index } 个元素
subset-sum-choice =
    { $take ->
        [1] “选 { $item }”
       *[0] “不选 { $item }”
    }
subset-sum-edge =
    { $take ->
        [1] 选 { $item }
       *[0] 不选 { $item }
    }
subset-sum-pick = “{ subset-sum-verb } { $item }”
subset-sum-why = { subset-sum-verb }：{ any-why }
subset-sum-reads =
    { $item ->
        [none] 总和等于目标值
       *[other] 检查元素 { $item } 时读取的内容
    }
    .sum = 当前和
    .item = 当前元素
    .remaining = 后续元素之和
    .smallest = 最小的后续元素
subset-sum-counter-tested = 次检查
subset-sum-counter-placed = 次选择
subset-sum-tree = 状态空间树，每层对应一个元素。用方向键移动，按 Enter 跳到结点对应的那一步。
subset-sum-node =
    { $kind ->
       *[place] 第 { $step } 步{ subset-sum-verb } { $item }{ tree-outcome }
        [reject] 第 { $step } 步排除{ $at }{ tree-outcome }
    }
subset-sum-folded = 其下已折叠：选择 { $placed } 次，排除 { $rejected } 次，得到 { solutions-noun }。
subset-sum-wedge = { $size } 个子集
subset-sum-prunes = 由此剪去 { subset-sum-wedge }。
subset-sum-ruled-out = 个子集{ by-tests }

## Subset sum: each step

subset-sum-start = 找出和为 { $target } 的子集。
    .rest = 回溯法逐个决定元素选还是不选，一旦不可能凑出目标值就回头。
subset-sum-place = { subset-sum-verb } { $item }。
    .action = { subset-sum-verb }：和为 { $sum }
    .summary = { subset-sum-verb } { $item }：和为 { $sum }
    .rest =
        当前和为 { $sum }，目标值为 { $target }，{ $full ->
            [yes] 所有元素都已决定。
           *[no] 剩余元素之和为 { $remaining }。接着递归到下一层。
        }
subset-sum-reject = 排除{ $at }。
    .action = 排除：{ subset-sum-reject.why }
    .why =
        { $cause ->
           *[over] { $sum } 大于 { $target }
            [short] { $sum } + { $remaining } 小于 { $target }
            [overshoot] { $sum } + { $smallest } 大于 { $target }
        }
    .rest = { $reason }
subset-sum-over = 这样总和会超过目标值：{ $sum } > { $target }。
subset-sum-short =
    这样总和为 { $sum }，{ $isLast ->
        [yes] 且已没有元素可加：{ $sum }
       *[no] 加上所有后续元素也不够：{ $sum } + { $remaining }
    } < { $target }。
subset-sum-overshoot = 这样总和为 { $sum }，再加最小的后续元素也会超过目标值：{ $sum } + { $smallest } > { $target }。
subset-sum-undo = 撤销{ $undone }。
    .summary =
        { $why ->
            [solution] 解已记录
           *[no-safe-choice] 元素 { $returned } 选与不选都不行
        }：撤销{ $undone }
    .action = 撤销：{ subset-sum-undo.why }
    .why =
        { $why ->
            [solution] 解已记录
            [no-safe-choice] 下一层没有可行的选择
           *[all-tried] 下一层已试完
        }
    .rest =
        { $call } { $why ->
            [solution] 记录了一个解
            [no-safe-choice] 发现 { $returned } 选与不选都不行
           *[all-tried] 试完了两种选择{ found-below }
        }{ and-returned }{ $resume ->
            [none]
                { $done ->
                    [yes] 元素 { $level } 已没有选择可试。
                   *[no] 元素 { $level } 已没有选择可试，所以这层调用也返回。
                }
           *[other] 接下来尝试{ $resumeAt }。
        }
subset-sum-solution = 第 { $solutions } 个解。
    .action = 记录第 { $solutions } 个解
    .summary =
        { $at ->
            [none] 记录空集
           *[other] { subset-sum-verb } { $item }，并记录 { $terms }
        }
    .rest =
        { $terms ->
            [none] 不选任何元素，总和就是 0。
           *[other] { $terms } = { $target }。
        }{ $full ->
            [yes] {""}
           *[no] 再选就会超过目标值，所以其余元素都不选。
        }
subset-sum-ending =
    { $solutions ->
        [0] 没有和为 { $target } 的子集：检查了 { $tested } 次才得出这一结论。
       *[other] { any-ending }
    }
subset-sum-vote = 投票：接下来哪个选择会被撤销？搜索从哪里继续？

## Subset sum: Predict, by hand, and exports

subset-sum-template =
    .level = 一个元素
    .solved = 总和等于目标值
    .choices = 先“选”，后“不选”
    .test = 总和超过目标值，或已不可能凑出目标值
    .choose = 若选该元素，就计入总和
    .undo = 总和恢复为选该元素之前的值
subset-sum-ask =
    { $level ->
        [none] 接下来会怎样？指出搜索做出的下一个选择，或按“回溯”。
       *[other] 轮到元素 { $level }。点击它旁边的“选”或“不选”，或按“回溯”。
    }
subset-sum-none-left = 已无选择可试
subset-sum-ask-resume = 哪一层循环会继续？指出它接下来尝试的选择（无论是否可行），或按“{ subset-sum-none-left }”。
subset-sum-slip-unsafe = 搜索会排除{ $at }。{ $reason }
    .name =
        { $cause ->
           *[over] 超过了目标值
            [short] 没有发现后续元素全加上也不够
            [overshoot] 没有发现加上最小的后续元素也会超出
        }
subset-sum-slip-skipped =
    { $resumes ->
        [yes] 这样就跳过了{ $at }，循环还没有试过它。
       *[no] 这样就跳过了{ $at }，它是可行的，而且排在前面。
    }
    .name = 还没试“选”就先试了“不选”
subset-sum-slip-tried = 搜索已经试过{ $at }，循环不会回头。
    .name = 做了已经试过的选择
subset-sum-slip-level-taken = 元素 { $item } 已经决定，回溯之前不会改变。
    .name = 选了已经决定的元素
subset-sum-slip-wrong-level = 下一个不是元素 { $item }。搜索按顺序处理元素，总和一旦等于目标值就返回。
    .name = 弄错了要决定的元素
subset-sum-slip-too-soon =
    { $resumes ->
        [yes] 元素 { $item } 还有选择可试。
       *[no] 元素 { $item } 还有可行的选择。
    }
    .name = 过早放弃了某个元素
subset-sum-slip-wrong-call = 调用是逐层返回的：最后做的选择属于哪层循环，就从哪层继续。
    .name = 从错误的元素继续
subset-sum-bounds = 以下情况排除该选择：总和超过目标值；总和小于目标值，但加上所有后续元素仍不够，或加上其中最小的就会超出。
subset-sum-hand-start = 手工推演，
    .rest = { hand-extent }先试“选”，再试“不选”。总和超过目标值时跳过；不足时，若后续元素全加上仍不够，或加上最小的就超出，也跳过。
subset-sum-subject = 从 { $items } 中找出和为 { $target } 的子集
subset-sum-title = { subset-sum-subject }，{ title-stop }
subset-sum-title-by-hand = { subset-sum-subject }，手工推演
subset-sum-smaller = 减少元素
subset-sum-task = 按顺序决定各元素，先试“选”，再试“不选”，{ task-extent }。{ subset-sum-bounds }画出状态空间树，并填写推演表。{ task-steps }空位不必填满。
subset-sum-forms = “元素”栏填元素的值。“选择”栏填“选”或“不选”及理由。“状态”栏填这一步之后的各个选择（1 表示选，0 表示不选，_ 表示未决定）和当前和，形如 taken [x, y, _, …]; total s。

## Permutations: labels. $at is an item, with a letter if it has an equal, and $level is a slot.

problem-permutations = 全排列
    .note = 列出一组元素的所有排列：LeetCode 46 和 47
permutations-picture = 位置
permutations-pool = 候选区
permutations-palette = 选择元素
permutations-level = 位置 { $level }
permutations-column = 位置
permutations-cell = { $level }
permutations-pick = “位置 { $level } 放 { $at }”
permutations-why = 元素 { $at }：{ any-why }
permutations-reads =
    { $level ->
        [none] 各个元素
       *[other] 检查位置 { $level } 时读取的内容
    }
    .item =
        { $cause ->
            [used] 在位置 { $blamed }
            [repeat] 须先用 { $blamed }
            [place] 原本可用
           *[none] 可用
        }
permutations-counter-tested = 次检查
permutations-counter-placed = 次放置
permutations-tree = 状态空间树，每层对应一个位置。用方向键移动，按 Enter 跳到结点对应的那一步。
permutations-node =
    { $kind ->
       *[place] 第 { $step } 步把 { $at } 放入位置 { $level }{ tree-outcome }
        [reject] 第 { $step } 步为位置 { $level } 排除 { $at }{ tree-outcome }
    }
permutations-folded = 其下已折叠：放置 { $placed } 次，排除 { $rejected } 次，得到 { solutions-noun }。
permutations-wedge = { $size } 个序列
permutations-prunes = 由此剪去 { permutations-wedge }。
permutations-ruled-out = 个序列{ by-tests }

## Permutations: each step

permutations-start = 列出这些元素的所有排列。
    .rest =
        回溯法每次从候选区取一个元素，填入一个位置。{ $repeats ->
            [yes] 相等的元素用字母区分。
           *[no] {""}
        }
permutations-place = 把 { $at } 放入位置 { $level }。
    .action = 放置
    .summary = 把 { $at } 放入位置 { $level }
    .rest =
        它不再留在候选区。{ $full ->
            [yes] 所有位置都已填满。
           *[no] 接着递归到下一层。
        }
permutations-reject = 为位置 { $level } 排除 { $at }。
    .action = 排除：{ permutations-reject.why }
    .why =
        { $cause ->
           *[used] 已在位置 { $blamed }
            [repeat] 相等的 { $blamed } 尚未使用
        }
    .rest = { $reason }
permutations-barred =
    { $cause ->
       *[used] 该元素已在位置 { $blamed }。
        [repeat] 相等的元素 { $blamed } 还在候选区，在这里放 { $at } 与放 { $blamed } 得到的排列相同。
    }
permutations-undo =
    { $callers ->
        [0] 撤销：{ $at } 从位置 { $level } 回到候选区。
       *[other] 撤销：{ $undone } 回到候选区。
    }
    .summary =
        { $why ->
            [solution] 解已记录
           *[other] 已试完
        }：撤销{ $callers ->
            [0] 位置
           *[other] 位置
        } { $levels }
    .action = 撤销：{ permutations-undo.why }
    .why =
        { $why ->
            [solution] 解已记录
           *[other] 下一层已试完
        }
    .rest =
        { $call } { $why ->
            [solution] 记录了一个解
           *[other] 试完了所有元素{ found-below }
        }{ and-returned }{ $resume ->
            [none]
                { $done ->
                    [yes] 位置 { $level } 已没有元素可试。
                   *[no] 位置 { $level } 已没有元素可试，所以这层调用也返回。
                }
           *[other] 位置 { $level } 接着试元素 { $resumeAt }。
        }
permutations-solution = 第 { $solutions } 个解。
    .action = 记录第 { $solutions } 个解
    .summary = 把 { $at } 放入位置 { $level }，并记录 { $vector }
    .rest = 得到一个新的排列：{ $vector }。
permutations-vote = 投票：接下来哪个元素会回到候选区？搜索从哪里继续？

## Permutations: Predict, by hand, and exports

permutations-template =
    .level = 一个位置
    .solved = 所有位置都已填满
    .choices = 按顺序取每个元素
    .test = 它已被使用，或它前面有相等的元素尚未使用
    .choose = 填入该位置，并把元素标记为已用
    .undo = 该位置和候选区恢复原状
permutations-ask =
    { $level ->
        [none] 接下来会怎样？选出下一个放置的元素，或按“回溯”。
       *[other] 轮到位置 { $level }。从它旁边的元素中选一个，或按“回溯”。
    }
permutations-none-left = 已无元素可试
permutations-ask-resume = 从哪个位置继续？选出它接下来尝试的元素（无论是否可行），或按“{ permutations-none-left }”。
permutations-slip-unsafe = 位置 { $level } 不能放 { $at }。{ $reason }
    .name =
        { $cause ->
           *[used] 选了已被使用的元素
            [repeat] 选了两个相等元素中靠后的那个
        }
permutations-slip-skipped =
    { $resumes ->
        [yes] 这样就跳过了 { $at }，循环还没有试过它。
       *[no] 这样就跳过了 { $at }，它是可用的，而且排在前面。
    }
    .name = 跳过了排在前面的元素
permutations-slip-tried = 位置 { $level } 已经试过 { $at }，循环不会回头。
    .name = 选了已经试过的元素
permutations-slip-level-taken = 位置 { $level } 已经放了 { $at }，回溯之前不会改变。
    .name = 选了已填好的位置
permutations-slip-wrong-level = 还没轮到位置 { $level }。搜索按顺序填充各个位置。
    .name = 选错了要填的位置
permutations-slip-too-soon =
    { $resumes ->
        [yes] 位置 { $level } 还有元素可试。
       *[no] 位置 { $level } 还有元素可放。
    }
    .name = 过早放弃了某个位置
permutations-slip-wrong-call = 调用是逐层返回的：最后放的元素属于哪层循环，就从哪层继续。
    .name = 从错误的位置继续
permutations-rule =
    跳过已被使用的元素{ $repeats ->
        [yes] ；若某元素前面有相等的元素尚未使用，也跳过它。
       *[no] 。
    }
permutations-hand-start = 手工推演 { $items } 的全排列，
    .rest = { hand-extent }从左到右尝试各元素。{ permutations-rule }
permutations-title = { $items } 的全排列，{ title-stop }
permutations-title-by-hand = { $items } 的全排列，手工推演
permutations-smaller = 减少元素
permutations-task = 按顺序填充各位置，并按顺序尝试各元素，{ task-extent }。{ permutations-rule }画出状态空间树，并填写推演表。{ task-steps }空位不必填满。
permutations-forms = “位置”栏填位置编号。“选择”栏填尝试的元素及理由。“状态”栏填这一步之后各位置上的元素（空位写 _），并用 1 标出已使用的元素，形如 order [x, _, …]; used [1, 0, …]。

## Practise

activity = 练习项目
activity-predict = 预测
activity-dry-run = 手工推演
activity-puzzle = 谜题
activity-bug = 找错误
activity-program = 跟踪我的程序
activity-check = 检查答案
activity-homework = 作业
predict-right = 答对了。
predict-wrong = 不太对。
predict-again = 再试一次。
predict-backtracks = 搜索在这里回溯。
predict-returns-too = 这层调用也随之返回。
predict-nothing-left = 没有可预测的了，请重新开始。
predict-backtrack = 回溯
predict-finish = 完成
predict-finished = 已提前结束。
    .rest = 看看小结，然后继续或重新开始。
predict-carry-on = 继续
predict-restart = 重新开始
predict-summary = 小结
predict-score = 已答 { $answered } 题，{ $firstTime } 题一次答对
predict-no-errors = 没有答错的题。
review-wrong =
    第 { $number } 个错误回答（共 { $count } 个）：{ $at ->
        [none]
            { $resumes ->
                [yes] 认为循环已经结束。
               *[no] 选择了回溯。
            }
       *[other] 选择了 { $at }。
    }
review-no-wrong =
    { $count ->
        [0] 没有回答任何问题。
       *[other] 所有回答都正确。
    }
    .rest =
        { $isDone ->
            [yes] 这些回答一直进行到搜索结束。
           *[no] 图中显示的是第一个未回答的问题。
        }
review-leave = 我自己来回答
review-previous = 上一个错误回答
review-next = 下一个错误回答

## The dry run by hand

hand = 推演方式
hand-marked = 做完再批改
hand-free = 自由尝试
hand-typed = 输入或粘贴
hand-order =
    { $by ->
       *[row] 从左到右
        [rank] 从左到右
        [column] 从上到下
        [file] 从上到下
    }
hand-extent =
    { $stop ->
       *[all] 求出所有解。
        [first] 到第一个解为止。
    }
queens-hand-start = 手工推演 { $n } 皇后问题，
    .rest = { hand-extent }{ hand-order }尝试，只点选能放皇后的格子。
queens-hand-column = { queens-column }
queens-hand-start-free = 按任意顺序尝试格子。
    .rest = 页面会告诉你每个格子是否安全，并填写推演表。
hand-goal =
    { $stop ->
       *[all] 目标：所有解。
        [first] 目标：第一个解。
    }{ $blocks ->
        [0] 完成前没有提示。
       *[other] 黑色格子不能放皇后，也挡不住攻击。
    }
queens-hand-ask =
    { $level ->
        [none]
            { $free ->
                [yes] 按“回溯”继续。
               *[no]
                    { $stop ->
                       *[all] 棋盘已放满。按“回溯”继续找解。
                        [first] 棋盘已放满。如果这是一个解，推演就完成了；否则按“回溯”。
                    }
            }
       *[other]
            { $free ->
                [yes] 在第 { $level } { queens-line }试一个格子
               *[no] 在第 { $level } { queens-line }放置下一个皇后
            }{ $canUndo ->
                [yes] ，或按“回溯”。
               *[no] 。
            }
    }
hand-made = { $move }。
hand-refused = 操作无效。
queens-hand-other-level =
    { $level ->
        [none] 没有待填的{ queens-line }。按“回溯”可拿走最近放置的皇后。
       *[other] 这层调用填的是第 { $level } { queens-line }。要回到前面的{ queens-line }，请按“回溯”。
    }
queens-obstacle-wrong-level = 当前没有哪层调用负责它所在的行或列。
queens-obstacle-nothing-to-undo = 已经没有可拿走的皇后。
queens-obstacle-circles = 这层调用的尝试次数已达格子数的两倍。请撤回一些操作，或按“回溯”。
queens-obstacle-too-many = { any-obstacle-too-many }
queens-obstacle-unknown = 它在 { $n }×{ $n } 的棋盘之外。
hand-take-back = 撤回
hand-carry-on = 修改操作
hand-until-first = 只批改到第一个解
hand-table = 你的推演表
    .empty = 每次操作都会在这里添加一行。
hand-picked = 手选
hand-backtrack = 回溯
queens-hand-task = 依次执行这些操作：{ $tries }。画出状态空间树，并写出每个格子是否安全。
queens-title-by-hand = { $n } 皇后，手工推演
hand-mark = 批改
    .value =
        { $isWrong ->
            [yes] 错
           *[no] 对
        }
hand-right =
    { $right ->
        [0]
            正确：这次搜索{ $problem ->
                [queens] 不放置任何皇后
               *[other] 不做任何选择
            }。
        [1] 仅有的 1 次操作正确。
       *[other] { $right } 次操作全部正确。
    }
    .rest =
        { $stop ->
           *[all] 这就是完整的搜索过程。
            [first] 搜索到此停止。
        }
hand-from = 这里按从 { $at } 开始的搜索批改。
hand-score =
    { $missing ->
        [none] 你的 { $total } 次操作中有 { $right } 次正确，未做的操作多得无法统计。
       *[other] 共 { $total } 次操作，做对 { $right } 次。
    }
hand-lost-wrong = 做错 { $count } 次。
hand-lost-saved = 因做错而跳过 { $count } 次。
hand-lost-missing = 还有 { $count } 次未做。
hand-difference =
    { $number ->
        [1] 第一处不同
       *[other] 第 { $number } 处不同
    }{ $line ->
        [none] ：
       *[other] 在文本第 { NUMBER($line, useGrouping: 0) } 行：
    }
hand-moves = 你的操作与正确操作
hand-own-move = 你的操作
hand-right-move = 正确操作
queens-hand-move =
    { $act ->
        [place] 放置 { $at }
        [reject] 排除 { $at }
        [undo] 撤销 { $at }
       *[none] 无：搜索已结束
    }
queens-hand-unmade =
    { $cause ->
        [unfinished] 无：你停在了这里
        [not-placed] 撤销 { $at }
       *[other] 转到 { $at }
    }
hand-previous = 上一处不同
hand-next = 下一处不同
queens-wrong-attacked = 你在 { $at } 放置了皇后。{ $reason }
    .name = 把皇后放在了不安全的格子上
queens-wrong-skipped = 你在 { $made } 放置了皇后，但 { $at } 是安全的，而且排在前面。
    .name = 跳过了安全的格子
queens-wrong-too-soon = 你拿走了 { $made } 处的皇后，但 { $at } 是安全的，还没有试过。
    .name = 过早回溯
queens-wrong-rejected = 你跳过了 { $at }，但它是安全的。
    .name = 排除了安全的格子
queens-wrong-repeated = 你又试了一次 { $at }。撤销之后，循环应继续尝试下一个格子。
    .name = 撤销后又尝试同一个格子
queens-wrong-out-of-turn = 你转到了 { $at }，但搜索此时填的不是那一{ queens-line }。
    .name = 没有按行或列的顺序放置
queens-wrong-not-placed = 你要拿走 { $at } 处的皇后，但那里没有皇后。
    .name = 拿走了不存在的皇后
queens-wrong-overrun = 找到第一个解后你还在继续，但这次搜索到那里就停止了。
    .name = 找到第一个解后没有停止
queens-wrong-unfinished = 你还没有做完：下一个皇后应放在 { $at }。
    .name = 没有做完
typed-intro = 输入或粘贴你的推演过程。
    .rest = 电子表格、Markdown 表格或普通句子都可以。每次操作都要写明格子，以及“放置”“撤销”这样的词。
typed-box = 你的推演过程
    .placeholder =
        放置 (0, 0)。
        排除 (1, 0) 和 (1, 1)。放置 (1, 2)。
        第 2 行没有安全的格子：撤销 (1, 2)。
        ……
typed-unmarked = 未批改。
typed-too-long = 手工推演最多批改 { $most } 次操作。更长的可以用“{ activity-check }”找出第一处不同。
typed-source = 这是一段程序，可以用“{ activity-program }”来跟踪。

## Homework

homework-set = { NUMBER($set, useGrouping: 0) }
homework-intro = 作业 { homework-set }：
    .rest = { $tasks }。输入学号，领取你自己的棋盘。
homework-damaged = 这个作业链接已损坏。
    .rest = 它可能被截断了。请打开完整的链接，或请老师重发。
homework-id = 你的学号
homework-start = 开始
homework-how = 请使用你在老师那里登记的学号。你的操作只保存在此浏览器中，不会上传：做完后请保存文件并交给老师。在“预测”中，每道题只计第一次作答。
homework-no-exam = 这不是考试系统：任何答案都能在本页面查到。
homework-teacher = 我是老师
homework-tasks = 题目
homework-task = { $number }. { $task }
homework-puzzle = 有底色的格子上是预置皇后。请点选格子，放置其余的皇后。
homework-next = 下一题
homework-done = 完成并保存文件
homework-save = 保存作业文件
homework-saved = 已保存为 { $name }，请提交这个文件。
homework-unfinished = 尚未完成：{ $tasks }。
homework-save-again = 你改动了步骤。请重新保存文件：文件才是可靠的副本。
homework-unsaved = 文件才是可靠的副本：浏览器可能会删除你的步骤。
homework-change-id = 更换学号
homework-no-task = 作业至少要有一道题。
homework-link = 发给全班的链接
    .copy = 复制链接
id-empty = 请先输入学号。
id-too-long = 学号最多 { $most } 个字符，这个学号有 { $length } 个。
id-unprintable = 这个学号含有无法打印的字符。
id-garbled = 该学号中有无法按 UTF-8 读取的字符（�）。请重新输入，或从原始文件中复制。
id-missing = 该列中没有学号。
id-open-quote = 引号没有闭合。
ids = 全班学号
    .placeholder = 粘贴学号，每行一个
ids-bad = 第 { $number } 项：{ $why }
ids-none = 请至少粘贴一个学号。
ids-too-many = 一次最多打印 { $most } 个学号。
ids-count = 共 { $count } 个学号。
ids-repeats = 已略去重复的学号：{ $ids }。
ids-first = 学号为：{ $ids }
ids-too-long = 班级名单最多 { $most } 个字符。请只粘贴学号一列。
ids-too-wide = 班级名单最多 { $most } 列。请只粘贴学号一列。
ids-column = 哪一列是学号？
    .lines = 每一整行是一个学号
    .cells = 每个单元格都是学号
    .first = 请先选择学号所在的列。
ids-heading = 名单以表头开始
    .left-out = 已略去表头“{ $heading }”。
length = 题量
    .measures = 每次搜索都在 { $n }×{ $n } 的棋盘上进行，恰好有 { $moves } 次操作，不同的题目共 { $among } 种。谜题的棋盘为 { $puzzleSize }×{ $puzzleSize }。
length-short = 较少
length-medium = 适中
length-long = 较多
teacher-intro = 作业 { homework-set }：全班共用一个链接，按学号生成各自的棋盘。
teacher-set = 布置作业
teacher-try = 以学生身份试做
teacher-new = 新建作业
teacher-print = 或打印纸质版
teacher-sheets = 打印练习纸
teacher-keys = 打印参考答案
teacher-mark = 批改作业
class-drop = 把全班的文件拖到这里。批改在本机进行，文件不会上传。
class-choose = 选择文件
class-save = 成绩存为 CSV
class-clear = 移除文件
class-again = 开始批改
class-reading = 正在读取文件
class-marking = 正在批改 { $count } 个文件
class-too-many = 加上这些将有 { $count } 个文件，而上限是 { $most } 个，因此均未添加。
class-homework = 作业 { homework-set }（{ $length }，按{ queens-line }：{ $tasks }）
class-marked =
    已批改 { $count } 名学生的{ $homework }。{ $leftOut ->
        [0] {""}
       *[other] 有 { $leftOut } 个文件未计入。
    }
class-left-out = 未计入的文件
class-mark-other = 批改那份作业
class-errors = 最常见的错误
class-error = { $task }：{ $name }
    .count = （{ $count } 人）
class-marks = 成绩
class-id = 学号
class-total = 总分
class-percent = { $column }（%）
class-note = 备注
    .id = 准确的学号是“{ $id }”。
class-files = 文件
    .count = { $count } 个文件
class-remove = 移除 { $name }
class-file = { $mark }：{ $name }，由“{ $id }”保存于 { $saved }
    .count =
        { $counts ->
            [yes] 以此为准
           *[no] 改用这个
        }
class-flagged = 有 { $count } 个学号交了多个文件，请核对相应的行。
class-flag =
    交了 { $count } 个文件：{ $marks }。{ $isChosen ->
        [yes] 以教师选定的文件为准。
       *[no] 以最高分为准。
    }
    .mark =
        { $id ->
            [none] { $mark }
           *[other] “{ $id }”{ $mark }
        }
    .id = “{ $id }”
    .merged = 以下学号写法不同，已合并：{ $ids }。请核对是否为同一名学生。
computer-question = 这台电脑是你自己的吗？
computer-unknown = 如果不是，班级的文件、成绩和名单只保留到此标签页关闭。
computer-hidden = 这里存有以前的班级，回答后即可打开。如果电脑是共用的，它会移到此标签页中，请在关闭前保存成绩。
computer-own = 班级保存在这台电脑上，使用此浏览器的人都能看到。
computer-shared = 班级只保留到此标签页关闭，请先保存成绩。
computer-is-own = 这是我自己的电脑
computer-is-shared = 这是共用的电脑
class-mark =
    { $right }/{ $total }{ $isFinished ->
       *[yes] {""}
        [no] ，未完成
    }
class-not-own = 这不是当前布置的作业。
    .open = 切换到那份作业
puzzle-error = 留下了互相攻击的皇后
file-empty = 是空文件。
file-foreign = 不是 Queenstep 的作业文件。
file-newer = 来自更新版本的 Queenstep，请用那个版本打开。
file-damaged = 已损坏，请让学生重新保存。
file-garbled = 被另存成了 UTF-8 以外的编码，无法读取其中的学号。请索取页面保存的原始文件。
file-misfit = 已损坏：其中的操作与该学号的棋盘不符。
file-too-large = 不是作业文件：它超过了 { $most } 字节。压缩包请先解压。
file-unreadable = 无法读取。如果是文件夹，请拖入其中的文件。
file-other-homework = 属于{ $homework }。
file-copy = 与 { $other } 重复，{ $id } 只计一次。
sheet-homework =
    { $isKey ->
        [yes] 作业 { homework-set } 参考答案：{ $id }
       *[no] 作业 { homework-set }：{ $id }
    }
sheet-homeworks =
    { $isKey ->
        [yes] 作业 { homework-set } 参考答案
       *[no] 作业 { homework-set }
    }
sheet-why = 理由
sheet-dry-run = 手工推演。
    .rest = 用回溯法放置 { queens-noun }，到第一个解为止。每次填一{ queens-line }，{ hand-order }尝试其中的格子。黑色格子不能放皇后，也挡不住攻击。画出状态空间树，并在表中写出每次放置和撤销，以及该步之后各皇后的位置。空位不必填满。
sheet-predict = 预测。
    .rest = 在这个棋盘上进行同样的搜索：每次填一{ queens-line }，{ hand-order }尝试，到第一个解为止。黑色格子不能放皇后，也挡不住攻击。预测每次放置和撤销，并说明为什么接下来是这一步。
sheet-puzzle = 谜题。
    .rest = 把棋盘补全到 { queens-noun }，使任意两个都不在同一行、同一列或同一对角线上。灰色格子上是预置皇后。答案唯一。

## Puzzle

tool = 点选格子时
tool-queen = 放置皇后
    .how = 点选格子放置皇后，再点一次将其拿走。
tool-block = 设为障碍格
    .how = 点选格子将其设为障碍格，再点一次恢复。
lines = 标出受攻击的格子
quiet = 隐藏计数
puzzle-goal = 放置 { queens-noun }，
    .rest =
        { $placed ->
            [0] 使任意两个都不在同一行、同一列或同一对角线上。
           *[other] 使任意两个都不在同一行、同一列或同一对角线上。还差 { $left } 个。
        }
puzzle-take-back = 请拿走一个皇后。
puzzle-hopeless = 这道谜题无解：请换一道，或退出。
puzzle-undo = 撤销
puzzle-watch = 观看后续搜索
puzzle-restart = 拿走所放皇后
puzzle-empty = 清空棋盘
puzzle-leave = 退出谜题
puzzle-fix = 设为预置皇后
puzzle-bad-number = 谜题编号必须是不超过 { $most } 的非负整数，不能是“{ $typed }”。
puzzle-none = n = { $n } 时没有谜题，因为这个棋盘无解。请换一个规模。
puzzle-so-far = 正在计数：已有 { $count } 种
puzzle-given = { $at } 上是预置皇后。
    .rest = 它是谜题的一部分。
puzzle-blocked = { $at } 是障碍格。
    .rest = 那里不能放皇后。
puzzle-set-block = { $at } 是障碍格。
    .rest = 它是谜题的一部分。
puzzle-mend-first = 请先消除冲突。
    .rest = 皇后互不攻击时才能开始搜索。
puzzle-solved = 解出来了。
    .rest = { queens-noun }，互不攻击。
puzzle-clash = 有冲突。
puzzle-dead-end = 没有冲突，但无法补全。
    .rest =
        { $stuck ->
            [yes] 已经没有可用的格子。
           *[no] {""}
        }
puzzle-counting =
    { $count ->
        [0] 没有冲突。
       *[other] 可以补全。
    }
    .rest = 正在统计有多少种补全方案……
puzzle-completions =
    { $exact ->
        [yes] 还有 { $count } 种补全方案。
       *[no] 至少还有 { $count } 种补全方案。
    }
    .rest =
        { $exact ->
            [yes] {""}
           *[no] 计数提前停止了。
        }
puzzle-unknown = 没有冲突。
    .rest = 搜索已停止，还没能确定是否可以补全。
hint = 提示
hint-none = 这个棋盘暂时没有提示。
hint-hopeless = 提示：问题不在你放的皇后，这道谜题本来就无解。
hint-place = 提示：在 { $at } 放置皇后，可以得到解。
hint-remove = 提示：问题出在 { $at }。放这个皇后之前，棋盘还可以补全。
hint-clash = 提示：拿走 { $at } 处的皇后。
published = 精选谜题
published-nauck = 两个预置皇后
    .note = Nauck，1850 年（CSPLib 第 079 题）
published-cses = 四个障碍格
    .note = CSES 第 1624 题的样例
published-uva = 角上的皇后
    .note = UVa 第 750 题的样例
published-trap = 一条死路
    .note = 没有冲突，最后一个皇后却无处可放
random = 有唯一解的 { $n }×{ $n } 谜题
    .another = 随机谜题
    .number = 或输入编号
    .open = 打开

## Find the bug

mistake-no-undo = 忘记清除标记
    .fault = 撤销时拿走了皇后，但调用返回后，它所在的列和对角线仍带着标记。
mistake-no-offset = 对角线下标漏加偏移量
    .fault = 少了 + n - 1，row - col 就可能为负。Python 会掩盖这个错误：负下标从末尾倒数。
mistake-cells = 按格子而不是按行循环
    .fault = 循环从下一个格子继续，却没有检查行，所以多个皇后可能在同一行。
mistake-live-board = 记录棋盘时没有复制
    .fault = 记录的是棋盘本身而不是副本，所以之后的每次操作都会改动已记录的棋盘。
mistake-one-diagonal = 只检查一条对角线
    .fault = 只检查了列和 row + col，漏了主对角线 row - col。
mistake-previous-row-only = 只检查上一行
    .fault = 检查对角线时只看上一行，但皇后的攻击不限距离。
mistake-shared-flags = 共用攻击标记
    .fault = 撤销时清除了该皇后的所有标记，连仍受其他皇后攻击的格子也不例外。
bug-taken-out = 已去掉故意设置的错误：这项练习使用正确的程序。
bug-intro = 每个程序都有一个经典错误。
    .rest = 把它与正确的程序对照运行，找出有错的那一行。
bug = 选择程序
    .option = 错误 { $option }
mistake = 或按名称学习一种错误
bug-plain = 这些程序使用三个数组，按行搜索，从空棋盘开始，n 最大为 { $most }。选择程序后会自动这样设置，并取 n = { $n }；如果不足以暴露错误，则取更大的 n。
bug-faulty = 有错的程序
bug-right = 正确的程序
bug-crosses = 叉号标出该程序会排除的格子。
bug-crash = 下标 { $index } 越界。Java 会在这里崩溃，Python 却会掩盖它。
bug-strict = 这里按 Java 的严格规则运行这个程序。Python 会掩盖它的错误，并得到正确答案。
bug-grown = n = { $from } 时看不出这个错误，因此改用 n = { $to }。
bug-recorded =
    { $last ->
        [none] 已记录：{ $count }
       *[other] 已记录：{ $count }（最终为 { $last }）
    }
bug-valid = 有效
bug-invalid = 无效
bug-lines = 有错的代码行
bug-omission = 这里缺了几行。
bug-mended = 正确的程序是：
bug-listing = 有错程序的代码
bug-ask = 单步执行，然后在代码中选出有错的那一行。
bug-jump = 跳到第一处不同
bug-show = 显示有错的行
bug-hide = 隐藏有错的行
bug-others = 其他错误
bug-output-right = n = { $n } 时，它的输出恰巧是对的。
bug-larger =
    { $size ->
        [none] 搜索所有解
       *[other] 试试 n = { $size }
    }
bug-found = 找到了。
    .rest = { $name }。
bug-inside = 位置对了。
    .rest = 再到 { $helper }() 里选出有错的那一行。
bug-look = 看看两者首次不同时发生了什么，再试一次。
bug-show-first = 这次搜索看不出错误：按“{ $button }”就能看到。
bug-not-there = 不是这一行。
    .rest = 错误不在“{ $line }”中。{ $advice }
bug-records =
    { $mistake ->
        [live-board] 两者的操作相同：请对比记录下来的棋盘。
       *[other] {""}
    }
bug-compare = { $title }。
    .rest =
        { $when ->
            [never] n = { $n } 时，两个程序始终一致。
           *[later] 到目前为止，两个程序一致。
            [now] 两个程序在这里首次出现不同。{ bug-records }
            [earlier] 两个程序在第 { $difference } 步首次出现不同。{ bug-records }
        }

## Follow my program

program-intro = 粘贴你自己的程序，然后按“运行”。
    .rest = 你会在棋盘上看到它的搜索过程，以及出错的那一步。
program-ready = 按“运行”，以 n = { $n } 开始跟踪。
    .rest = 如果文本中自己设定了 n，则以它为准。
program-box = 你的程序
    .placeholder =
        Python 程序，原样粘贴即可

        或任何程序输出的操作：
        place 0 0
        place 1 2
        …
program-run = 运行
program-as-python = 当作 Python 运行
program-python = Python：无需修改
    .how = 可以是 LeetCode 的类，也可以是从 input()、sys.argv 或常量得到 n 的脚本。程序在本页面中运行，不会上传。最多运行 { $seconds } 秒，输出不超过 { $output } 个字符，源代码不超过 { $source } 个字符，只跟踪前 { $steps } 步。
program-loading = 正在加载 Python……
program-running = 正在运行你的程序……
    .size =
        { $n ->
            [none] 正在读取……
           *[other] 正在尝试 n = { $n }……
        }
program-cancelled = 已取消。
    .rest = 按“运行”重新开始。
program-refused = 未运行。
program-empty = 输入框是空的。请粘贴程序，或试试示例。
program-too-long = 程序有 { $length } 个字符，上限是 { $most } 个。
language-name =
    { $language ->
        [python] Python
        [java] Java
        [c] C
        [cpp] C++
        [javascript] JavaScript
       *[other] 其他语言
    }
program-language =
    { $language ->
        [other] 这看起来是其他语言的程序。
       *[known] 这看起来是 { language-name } 程序。
    }
    .rest = 本页面只能运行 Python。请加上下面这一行，自己运行程序，再粘贴它的输出。
program-unavailable = Python 无法启动。
    .rest =
        { $reason ->
           *[missing] 缺少文件 python.js：它应与本页面放在同一个文件夹中。
            [outdated] 本页面旁的 python.js 来自另一个版本的 Queenstep。请重新复制这两个文件。
            [policy] 本站的内容安全策略不允许它运行。
            [browser] 此浏览器无法运行它。请试试新版的 Chrome、Edge 或 Firefox。
        }你仍可以加上下面这一行，再粘贴程序的输出。
print-line = 要添加的一行
    .title = 任何语言：只需加一行
    .copy = 复制
    .how = 把它放在皇后通过检查之后，即递归调用的前一行。行和列请换成你自己的变量名，保持行在前。
    .where =
        if (isSafe(row, col)) {"{"}
            board[row][col] = 'Q';
            { $line }
            solve(row + 1);
    .where-python =
        if is_safe(row, col):
            board[row][col] = "Q"
            { $line }
            solve(row + 1)
    .then = 用较小的棋盘运行你的程序，把输出粘贴到输入框中，再按“运行”。夹杂其他输出也没关系。
print-language = 编程语言
    .option =
        { $option ->
           *[java] Java
            [c] C
            [cpp] C++
            [javascript] JavaScript
            [python] Python
        }
program-variables = 变量
    .none = 这一步没有变量，页面只保留前 { $most } 步的变量。
program-output = 输出
    .none = 程序没有输出，也没有返回值。
program-returned = 返回值：{ $value }
program-correct = 换种方式解读
    .size = 要改变 n，请修改你的程序。
read-fills = 每次调用填
read-stop = 搜索目标
read-entry = 入口函数

program-size =
    { $from ->
        [input] n = { $n }，由 input() 读入。
        [argv] n = { $n }，由 sys.argv 传入。
        [argument] n = { $n }，作为参数传给 { $entry }。
       *[other]
            { $line ->
                [none] n = { $n }，由你的程序设定。
               *[other] n = { $n }，由代码第 { $line } 行设定。
            }
    }
program-passed = n = { $passedAt } 时没有发现问题。
trace-way =
    { $order ->
        [backward] ，从后往前尝试格子
        [any] ，按自定的顺序尝试格子
       *[forward] {""}
    }，{ $stop ->
        [first] 寻找第一个解
        [none] 没有找到解
       *[all] 寻找所有解
    }
program-reading = { $name }() 每次调用填一{ queens-line }，从 { $base } 开始编号{ trace-way }。
program-cut = 只跟踪了前 { $steps } 步。
program-flipped = 它从最后一{ queens-line }开始，所以棋盘也从那一端开始绘制和编号。
trace-reading =
    已解读为一次搜索的操作：n = { $n }，每次填一{ queens-line }，{ $chess ->
        [yes] 使用国际象棋记法
       *[no] 从 { $base } 开始编号
    }{ trace-way }。
trace-chess-start = 搜索从左上角的 a{ $n } 开始。
trace-on-line = 第一处不同在文本第 { $line } 行。

program-at-size = n = { $n } 时：{ $lead }
program-moment =
    { $hasBoard ->
        [yes] 棋盘显示的是当时的状态。
       *[no] {""}
    }
program-on-line =
    { $line ->
        [none] {""}
       *[other] 在第 { $line } 行
    }
program-endless = 你的程序{ program-on-line }被终止。
    .rest =
        { $limit ->
           *[seconds] 它已运行 { $most } 秒。
            [output] 它已输出 { $most } 个字符。
        }要么有死循环，要么需要减小 n。{ program-moment }
program-too-slow = 你的程序运行 { $most } 秒后{ program-on-line }被终止。
    .rest = 到目前为止，每次操作都正确。要评判整个过程，请减小 n。
program-crashed =
    { $parses ->
       *[yes] 你的程序{ program-on-line }崩溃了。
        [no] Python 解析代码时{ program-on-line }出错。
    }
    .rest = { $error }。{ program-moment }
program-earlier = 在此之前，它已经偏离了正确的搜索。
program-no-module = 你的程序{ program-on-line }停止了：这里没有 { $module } 模块。
    .rest = 本页面只有 Python 标准库。如果模块名没写错，请加一行输出语句，自己运行程序，再粘贴它的输出。
program-declined = 你的程序还没开始搜索，就{ program-on-line }结束了。
    .rest = 请查看它的输出，再换一个 n 试试。
program-right =
    { $isSure ->
       *[yes]
            { $fixed ->
                [none] 你的程序是正确的。
               *[other] 你的程序在 n = { $fixed } 时是正确的。
            }
        [no] 你的程序的搜索过程是正确的。
    }
program-try-sizes = 有些错误只在其他规模下才会暴露：请把程序中的 n 改成 5 和 6 再试试。
program-again = 它进行了多次搜索，这里只评判 n = { $n } 的那一次。
program-wrong-output = 你的搜索正确，但答案不对。
program-unfollowed =
    { $answer ->
        [right] 答案正确，但无法跟踪搜索过程。
       *[other] 无法跟踪搜索过程，所以只评判输出。
    }
program-own-way =
    { $answer ->
        [right] 答案正确，但搜索方式与通常的不同。
       *[other] 搜索方式与通常的不同，这可能是错误，也可能不是。
    }
program-may-be-meant = 如果这不是你的本意，请先检查那里。
program-off-board = 你的程序把皇后放在了棋盘之外的 { $at }。
    .rest = 请检查循环和递归的终止条件。
program-fails-at = n = { $n } 时答案看不出问题，但 n = { $failsAt } 时答案是错的。
program-also-right = n = { $sizes } 时，它的答案也正确。
program-no-size = 页面无法判断它用的 n 是多少。如果它没有任何输出，请加一行代码来调用你的函数。
program-gives =
    { $gives ->
        [yes] 返回
       *[no] 输出
    }
program-answer =
    { $kind ->
        [all]
            { $n ->
                [2] 它正确地判定了无解。
                [3] 它正确地判定了无解。
               *[other] 它{ program-gives }了所有解，不重不漏。
            }
        [count] 它{ program-gives }的解的个数正确。
        [exists]
            { $answer ->
                [wrong] 它只说明了有解。
               *[other] 它正确地判定了有解。
            }
        [some]
            { $answer ->
                [right]
                    { $of ->
                        [0] 它{ program-gives }了一个有效的解。
                       *[other] 它{ program-gives }了 { $of } 个解中的一个。
                    }
               *[other] 它{ program-gives }了 { $of } 个解中的 { $boards } 个。
            }
        [wrong] n = { $n } 时，它{ program-gives }的结果是错的。
        [silent] 它没有输出，也没有返回值。
       *[unclear] 无法识别它的输出，所以没有检查输出。
    }

## Traces: a difference, what several share, and each step

trace-right = 每次操作都正确。
    .rest =
        这 { $placed } 次放置与正确的搜索一致{ $stop ->
            [first] ，到第一个解为止
           *[all] ，该搜索共找到 { solutions-noun }
        }。
trace-attacked = 你的程序在 { $at } 放置了皇后。
trace-attack = 它与 { $at } 处的皇后在同一{ queens-shared }上。
trace-skipped =
    { $rejected ->
        [yes] 你的程序排除了 { $at }。
       *[no] 你的程序跳过了 { $at }。
    }
    .rest = 这个格子是安全的，正确的搜索会在那里放置皇后。
trace-repeated = 你的程序又试了一次 { $at }。
    .rest = 撤销之后，循环必须继续尝试下一个格子。
trace-unfinished = 你的程序还没到 { $at } 就停止了。
    .rest = 正确的搜索会继续，并在那里放置皇后。
trace-out-of-turn = 你的程序转到了 { $at }。
    .rest = 正确的搜索此时填的不是那一{ queens-line }。
trace-not-placed = 你的程序要拿走 { $at } 处的皇后。
    .rest = 但那里没有皇后。
trace-overrun = 你的程序继续走到了 { $at }。
    .rest = 正确的搜索找到第一个解就会停止。
trace-pattern-one-line = 冲突全都发生在{ queens-shared }上，很可能是这项检查漏写或写错了。
trace-pattern-diagonals = 冲突全都发生在对角线上，很可能是对角线的检查漏写或写错了。
trace-pattern-not-neighbours = 没有一处冲突涉及上一个皇后，可能是检查时往前看得不够远。
trace-pattern-first-square = 漏掉的格子全在最前一{ queens-across }：请检查循环的起点。
trace-pattern-last-square = 漏掉的格子全在最后一{ queens-across }：请检查循环的终点。
trace-pattern-last-level = 漏掉的格子全在最后一{ queens-line }：请检查递归的终止条件。
trace-pattern-early-return = 漏掉的格子都没有被检查过：请看看循环是否过早返回。
trace-pattern-stale-marks = 漏掉的格子都与某个已拿走的皇后在一条线上，很可能是撤销时忘了清除某些标记。
trace-own = 你的搜索
trace-partner = 正确的搜索
trace-return =
    { $isDifference ->
       *[yes] 跳到不同处
        [no] 跳到停止处
    }
trace-start = 还没有操作。
    .rest = 请按“单步”或“播放”。
trace-place = 放置 { $at }。
trace-undo = 撤销 { $at }。
trace-ending =
    { $isSolution ->
       *[yes] 第 { $solutions } 个解。
        [no] 这个棋盘不是解。
    }
error-trace-no-moves = 没有哪一行同时含有格子和“放置”“撤销”“排除”（或 place、undo、reject）这样的词。
error-trace-too-many-moves = 操作记录最多只能有 { $most } 次操作。请减小 n。
error-trace-broken-row = 文本第 { $line } 行：这次放置的行号或列号不是整数。
error-trace-unread-line = 文本第 { $line } 行提到了格子，但无法理解。
error-trace-off-board = 文本第 { $line } 行：{ $square } 在棋盘之外，棋盘的范围是 { $first } 到 { $last }。

## Check my answer

check-intro = 粘贴一个棋盘，或程序的全部输出。
    .rest = 也可以把文件拖到这里。
checking = 正在检查……
check-cancelled = 未检查。
    .rest = 修改文本或解读方式后会重新检查。
check-refused = 未检查。
    .rest = 请改正文本，或指定解读方式。
check-box = 你的输出
    .placeholder =
        {"[["}".Q..","...Q","Q...","..Q."], …]

        或 2 4 1 3

        或网格、坐标对、国际象棋记法、FEN
check-example = 试试示例
check-file = 选择文件
check-clear = 清空
check-long = 输入框保存了全部 { $length } 个字符，但只显示开头部分。要修改，请重新粘贴或按“清空”。
check-file-too-large = { $name } 太大：上限是 { $most } 个字符。
check-file-empty = { $name } 是空文件。
check-source =
    { $language ->
        [other] 这是程序，不是程序的输出。
       *[known] 这是 { language-name } 程序，不是程序的输出。
    }
    .rest =
        { $language ->
            [python] 本页面可以运行它，并展示它的搜索过程。
           *[other] 只需加一行代码，本页面就能展示它的搜索过程。
        }
    .button =
        { $language ->
            [python] 运行程序
           *[other] 查看这一行
        }
check-unreadable = 无法读取 { $name }。
read = 解读方式
read-n = 规模（n）
read-base = 起始编号（base）
read-by = 每个数对应
read-star = 星号（*）表示
read-value =
    { $value ->
        [row] 一行
        [column] 一列
        [queen] 皇后
        [blocked] 障碍格
        [empty] 空格子
        [first] 第一个解
        [all] 所有解
       *[other] { $value }
    }
read-auto =
    { $value ->
        [none] 自动
       *[other] 自动：{ read-value }
    }
check-findings = 检查结果
check-invalid = 错解
    .count = { $count } 个错解
check-repeated = 重复解
    .count = { $count } 个重复解
check-missing = 漏解
    .count = { $count } 个漏解
check-gallery =
    { $shown ->
        [none] { $title }：{ $count } 个
       *[other] { $title }：共 { $count } 个，显示前 { $shown } 个
    }
check-more = 显示更多
check-cause =
    { $probable ->
        [yes] 原因很可能是：{ $cause }
       *[no] 一种可能的原因是：{ $cause }
    }
check-like = 观看同类错误：
symptom-no-boards = 很多错误都会导致答案为空。
    .cause = 忘记清除标记，或没有返回结果。
symptom-empty-boards = 所有棋盘上都没有皇后。
    .cause = 程序记录的是棋盘本身而不是副本，随后又拿走了上面的皇后。
symptom-equal-boards = 所有棋盘都一样。
    .cause = 程序记录的是棋盘本身而不是副本，随后又继续修改它。
symptom-unfinished-boards = 皇后没有冲突，但有些棋盘没有放满。
    .cause = 调试语句中途输出了棋盘，或最后一个皇后还没放就记录了棋盘。
symptom-extra-queens = 有些棋盘上的皇后比行数还多。
    .cause = 回溯时没有把皇后从棋盘上拿走。
symptom-all-repeated = 所有解都在，但每个都重复了同样的次数。
    .cause = 保留了上一次调用的结果、重复输出了结果，或按不同顺序多次得到了同一个解。
symptom-rising = 冲突全都发生在副对角线上。
    .cause = 这条对角线（row + col 相等）的检查漏写或写错了。
symptom-falling = 冲突全都发生在主对角线上。
    .cause = 这条对角线（row - col 相等）的检查漏写或写错了。
symptom-column = 冲突全都是同列冲突。
    .cause = 对同列皇后的检查漏写或写错了。
symptom-row = 冲突全都是同行冲突。
    .cause = 对同行皇后的检查漏写或写错了。
symptom-first-row = 冲突全都涉及最上面一行。
    .cause = 检查用的循环漏掉了第一个皇后。
symptom-last-row = 冲突全都涉及最后一行。
    .cause = 没有检查最后一个皇后，或检查用的循环没到最后一行就结束了。
symptom-near-rows = 冲突全都发生在相邻两行之间。
    .cause = 检查用的循环漏掉了最近放置的皇后。
symptom-far-diagonals = 冲突全都发生在对角线上，且都不在相邻两行之间。
    .cause = 检查对角线时只看了上一行。
symptom-far-rows = 列和对角线上都有冲突，但都不在相邻两行之间。
    .cause = 撤销时清除了其他皇后还需要的标记，或检查时只看了上一行。
symptom-diagonals = 冲突全都发生在对角线上。
    .cause = 对角线的检查漏写或写错了。
check-program =
    { $language ->
        [python] 这是 Python 程序，不是程序的输出。
        [java] 这是 Java 程序，不是程序的输出。
        [c] 这是 C 程序，不是程序的输出。
        [cpp] 这是 C++ 程序，不是程序的输出。
        [javascript] 这是 JavaScript 程序，不是程序的输出。
       *[other] 这是程序，不是程序的输出。
    }
    .rest = 运行之后才能检查。
check-crashed =
    { $sourceLine ->
        [none] 程序崩溃了。
       *[other] 程序在代码第 { NUMBER($sourceLine, useGrouping: 0) } 行崩溃了。
    }
    .rest = 没有完整的答案可供检查。
check-unanswered = 没有输出 n = { $n } 的任何解。
    .rest = 文本给出了规模，但既没有棋盘，也没有解的个数。
check-sample =
    { $first ->
        [yes]
            { $boardCount ->
                [1] 给出了第一个解，总数也正确。
               *[other] 给出了前 { $boardCount } 个解，总数也正确。
            }
       *[no]
            { $boardCount ->
                [1] 给出了一个解，总数也正确。
               *[other] 给出了 { $boardCount } 个不同的解，总数也正确。
            }
    }
    .rest = n = { $n } 时有 { solutions-noun }。
check-fixed = { $boardCount } 个有效棋盘，恰好是 { $square } 上有皇后的所有解。
    .rest =
        { $isGiven ->
            [yes] 这是预置皇后，所以列表正确。
           *[no] 这是预置皇后吗？如果不是，{ check-truth }，你的列表少了 { $missingCount } 个。
        }
    .give = { $square } 上是预置皇后
check-only-one = 当前的目标是所有解，所以暂不批改。
check-other-goal = 不符合当前的目标。
    .rest =
        { $stop ->
            [first] 目标是第一个解，而你的输出不止一个解。
           *[all] 目标是所有解，而你的输出只有一个解。
        }
check-as-puzzle = 作为谜题打开
check-as-list = 作为全部输出检查
check-repeats = 棋盘 { $number } 与棋盘 { $first } 重复。
check-why = 棋盘 { $number }：{ $why }
check-too-few = 应有 { $n } 个皇后，只有 { $queens } 个。
check-partial = 棋盘没有放满。
    .rest = 应有 { $n } 个皇后，只有 { $queens } 个。作为谜题打开，就能知道它是否可以补全。
check-solution = 这个棋盘是一个解。
    .rest = { $n }×{ $n } 棋盘上的皇后互不攻击。
check-no-solution = 这个棋盘不是解。
check-truth = n = { $n } 时有 { $solutionCount } 个解
check-correct =
    { $otherTotal ->
        [none] 正确。
       *[other] 棋盘正确，总数不对。
    }
    .rest =
        { $boardCount ->
            [0] { check-truth }，你的列表也是空的。
           *[other] { check-truth }，你的列表不重不漏。
        }
check-wrong = 还不对。
    .rest = { check-truth }，你列出了 { $boardCount } 个棋盘，查出 { $faults }。
check-total = 你的文本写的总数是 { $otherTotal }，实际却列出了 { $boardCount } 个。
count-unchecked = 这看起来是解的个数，不是棋盘。
    .rest = 这里不检查它。
count-right = 这正是 n = { $n } 时解的个数。
    .rest = n = { $n } 时有 { solutions-noun }。
count-wrong = 这不是 n = { $n } 时解的个数。
    .rest = n = { $n } 时有 { solutions-noun }，而不是 { $claimed } 个。
count-link = 查看 n = { $n } 时有多少个解
    .then =
        { $isWrong ->
            [yes] 。想知道程序错在哪些棋盘上，请让它输出棋盘。
           *[no] 。
        }

## What the page asks about a pasted text, and what each line was read as

offer = 暂不批改。
    .rest = 你的文本符合“{ $offered }”，但页面的设置是“{ $own }”。
    .accept = 改为“{ $offered }”
    .decline = 按页面的设置批改
setup-n = n = { $value }
setup-base = 从 { $value } 开始编号
setup-chess =
    { $value ->
        [yes] 国际象棋记法
       *[no] 数字坐标
    }
setup-by =
    { $value ->
       *[row] 按行搜索
        [column] 按列搜索
    }
setup-stop = { read-value }
setup-order =
    { $value ->
       *[forward] 从前往后循环
        [backward] 从后往前循环
    }
setup-empty =
    { $value ->
        [yes] 空棋盘
       *[no] 有预置皇后或障碍格的棋盘
    }
unread = 暂不批改：无法理解文本第 { NUMBER($line, useGrouping: 0) } 行。
    .rest =
        { $hasSquare ->
            [yes] 请说明它的意思，或者略过它。
           *[no] 请换一种写法，或者略过它。
        }
    .line = 文本第 { NUMBER($line, useGrouping: 0) } 行：
    .squares = 这 { $count } 个格子
    .alike = 措辞相同的另外 { $alike } 行也这样处理
    .pass = 略过
unread-answer = 暂不批改：文本第 { NUMBER($line, useGrouping: 0) } 行给出的答案似乎不对。
    .rest = 请改正；如果这不是你的答案，可以略过它。
ask-again = 重新询问
line-readings = 每一行的解读结果
line-passed = 已略过
line-context = 上下文
line-unread = 无法理解
line-board = 棋盘
line-count = 解的个数
line-crash = 崩溃报告
line-expected = 评测系统的答案

## How a pasted text was read

account =
    识别出 { $boards } 个 { $n }×{ $n } 棋盘，写法：{ $written ->
       *[grid] 网格
        [fen] FEN
        [vector] 向量
        [pairs] 坐标对
        [chess] 国际象棋记法
    }。
account-empty = 识别出一个空列表。
note-short-rows = 较短的行在末尾用空格子补齐。
note-mark =
    { $mark ->
       *[one] “1”
        [number] 非零的数
        [at] “@”或“●”
        [x] “x”
        [o] “o”
        [hash] “#”
        [star] 星号（*）
        [filled] 实心方块
        [plus] “+”
    }表示{ $means ->
       *[queen] 皇后
        [blocked] 障碍格
        [empty] 空格子
    }。
note-flat-boards = 每个棋盘的格子逐行连成一串。
note-board-per-line = 每行文本是一个棋盘。
note-unused-slot = 每个向量的第一个数只是占位，不使用。
note-maybe-unused-slot = 如果每个向量的第一个数只是占位，那么 n 是 { $n }。
note-run-on = 这些数连在一起，每 { $n } 个是一个棋盘。
note-vector-order =
    { $by ->
       *[row] 按行解读：每个数是该行皇后所在的列。
        [column] 按列解读：每个数是该列皇后所在的行。
    }
note-pair-order =
    { $by ->
       *[row] 每个坐标对是（行，列）。
        [column] 每个坐标对是（列，行）。
    }
note-base = 从 { $base } 开始编号。
note-base-assumed = 按从 0 开始编号解读，不过从 1 开始也说得通。
note-short-vector = 向量较短时，棋盘的其余部分留空。
note-chess-origin = 格子 a1 在左下角。
note-size-assumed = 规模是推测的。
note-given-twice =
    每个棋盘还用另一种写法（{ $written ->
       *[grid] 网格
        [fen] FEN
        [vector] 向量
        [pairs] 坐标对
        [chess] 国际象棋记法
    }）给出了一遍，只计一次。
note-numbered = 已略去标题和序号。
note-debug-lines = 已略去显示搜索过程的调试输出，最早的一处在文本第 { NUMBER($line, useGrouping: 0) } 行。
note-crashed = 文本第 { NUMBER($line, useGrouping: 0) } 行是崩溃信息。
note-skipped = 已跳过标签和其他文字。
note-skipped-data = 已跳过标签和其他文字，其中最早含有数字或皇后的是文本第 { NUMBER($line, useGrouping: 0) } 行。
note-other-total = 文本写的总数是 { $total }，实际却列出了 { $boards } 个。

## Why a pasted text is refused

error-text-too-long = 这段文本有 { $length } 个字符，上限是 { $most } 个。
error-text-too-many-boards = 文本内容太多，无法读取：棋盘最多 { $most } 个。
error-text-too-many-queens = 文本内容太多，无法读取：皇后和障碍格合计最多 { $most } 个。
error-text-too-many-rows = 文本内容太多，无法读取：行、向量、坐标对和国际象棋坐标合计最多 { $most } 个。
error-text-too-many-cells = 文本内容太多，无法读取：格子和数合计最多 { $most } 个。
error-text-too-many-entries = 文本第 { NUMBER($line, useGrouping: 0) } 行内容太多，无法读取：连续的一串最多 { $most } 项。
error-text-row-too-long = 文本第 { NUMBER($line, useGrouping: 0) } 行过长：棋盘的一行最多 { $most } 项。
error-text-grid-too-wide = 文本第 { NUMBER($line, useGrouping: 0) } 行有 { $width } 个格子，但棋盘的一行最多 { $most } 个。
error-text-board-too-large = 文本第 { NUMBER($line, useGrouping: 0) } 行需要规模为 { $n } 的棋盘，但规模最大为 { $most }。
error-text-list-too-large = 检查列表时 n 最大为 { $most }，无法检查 n = { $n }。
error-text-bad-size = “规模（n）”必须是 1 到 { $most } 的整数，不能是 { $n }。
error-text-bad-base = “起始编号（base）”必须是 0 或 1，不能是 { $value }。
error-text-no-board = 没有找到棋盘。请把 .Q.. 这样的行逐行写出，或写出 2 4 1 3 这样的列号。
error-text-program = 这是程序，不是程序的输出。
error-text-crashed = 程序崩溃了。
error-text-two-sizes =
    棋盘有两种规模：一种是 { $n }×{ $n }，另一种是文本第 { NUMBER($line, useGrouping: 0) } 行的 { $otherN }×{ $otherN }。{ $inOneList ->
        [yes] 两者在同一个列表中，可能是保留了上一次调用的结果。每次调用都应从空列表开始。
       *[no] 请每次只粘贴一种规模。
    }
error-text-empty-list = 列表是空的。请在“规模（n）”中选择它的规模。
error-text-empty-boards = 文本第 { NUMBER($line, useGrouping: 0) } 行只有空棋盘。请在“规模（n）”中选择它们的规模。
error-text-cut-short = 文本第 { NUMBER($line, useGrouping: 0) } 行表明列表被截断了。请输出完整的列表。
error-text-notations-differ =
    文本第 { NUMBER($line, useGrouping: 0) } 行的写法是“{ $written ->
       *[grid] 网格
        [fen] FEN
        [vector] 向量
        [pairs] 坐标对
        [chess] 国际象棋记法
    }”，第 { NUMBER($otherLine, useGrouping: 0) } 行却是“{ $otherWritten ->
       *[grid] 网格
        [fen] FEN
        [vector] 向量
        [pairs] 坐标对
        [chess] 国际象棋记法
    }”，而且两个列表不一致，分别有 { $boards } 个和 { $otherBoards } 个棋盘。请只保留一种写法。
error-text-side-by-side = 文本第 { NUMBER($line, useGrouping: 0) } 行并排写了多个棋盘的行。请把棋盘上下排列。
error-text-unknown-mark = 文本第 { NUMBER($line, useGrouping: 0) } 行有无法识别的符号。请用 Q 表示皇后，用点（.）表示空格子。
error-text-unknown-entry = 文本第 { NUMBER($line, useGrouping: 0) } 行有一项既不是数，也不是格子或可识别的符号。
error-text-not-a-queen = 文本第 { NUMBER($line, useGrouping: 0) } 行有皇后以外的棋子。
error-text-uneven-line =
    文本第 { NUMBER($line, useGrouping: 0) } 行有 { $length } 个{ $of ->
       *[squares] 格子
        [numbers] 数
    }，其他行却有 { $usual } 个。
error-text-uneven-entry =
    文本第 { NUMBER($line, useGrouping: 0) } 行的第 { $entry } 项有 { $length } 个{ $of ->
       *[squares] 格子
        [numbers] 数
    }，其他项却有 { $usual } 个。
error-text-width-differs = 文本第 { NUMBER($line, useGrouping: 0) } 行有 { $width } 个格子，但 n 是 { $n }。请检查“规模（n）”。
error-text-no-empty-squares = 文本第 { NUMBER($line, useGrouping: 0) } 行有皇后，却没有空格子。请用点（.）画出空格子。
error-text-not-square = 从文本第 { NUMBER($line, useGrouping: 0) } 行开始的棋盘有 { $height } 行 { $width } 列，但棋盘必须是正方形。
error-text-vector-too-long = 文本第 { NUMBER($line, useGrouping: 0) } 行有 { $length } 个数，但 n 是 { $n }。
error-text-number-off-board = 文本第 { NUMBER($line, useGrouping: 0) } 行出现了 { $number }，但规模为 { $n } 时编号只能是 { $base } 到 { $last }；请检查“规模（n）”和“起始编号（base）”。
error-text-number-out-of-range = 文本第 { NUMBER($line, useGrouping: 0) } 行有一个数超出了棋盘，规模为 { $n } 时编号只能是 { $base } 到 { $last }；请检查“规模（n）”和“起始编号（base）”。
error-text-square-off-board = 文本第 { NUMBER($line, useGrouping: 0) } 行的 { $file }{ $rank } 在规模为 { $n } 的棋盘之外。
error-text-bad-pair = 文本第 { NUMBER($line, useGrouping: 0) } 行有一个坐标对不是由两个数组成的。
error-text-square-twice = 文本第 { NUMBER($line, useGrouping: 0) } 行在同一个格子上放了第二个皇后。

## Compare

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
compare-levels = 每层的结点数
    .axis = 棋盘上的皇后数
compare-growth = 结点数随 n 的增长
    .axis = n
compare-log-scale = { $title }（对数刻度）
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
series-boards = 不剪枝
series-permutations = 每列一个皇后
series-bitmask = 回溯
series-forward = 前向检查
series-mrv = 最少剩余值
tables = 以表格显示

## Solutions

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
solutions-count = 统计总数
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
solutions-first-few = 未计数时，最多只列出前 { $most } 个解。
solutions-switches = 若选择的不是第一个解，“观看”中的搜索目标会改为“所有解”。
solutions-without-bug = 这些是真正的解。选择其中一个，就会去掉故意设置的错误。
group = 按对称性分类
    .limit = 分类最多支持到 n = { $most }。
    .meaning =
        同一类的棋盘可以通过旋转和镜像互相得到。{ $plain ->
           *[yes] {""}
            [no] 变换后缺少预置皇后或占用障碍格的棋盘不计入。
        }
solutions-grouping = 正在分类
solutions-class = 第 { $number } 类：{ $boards } 个棋盘
solutions-no-such = 列表中没有第 { $solution } 个解。
solutions-gallery = 解的列表
solutions-board = 第 { $number } 个解：{ $vector }
solutions-range = { $first } 至 { $last }
solutions-earlier = 前面的解
solutions-later = 后面的解
solutions-searching = 正在搜索
solutions-resume = 继续
solutions-on-paper = 只会打印屏幕上及其附近的棋盘。用“更多 > 导出”可以把列表保存为文件。

## Share and exports

share = 分享
share-link = 链接
    .copy = 复制链接
share-html = HTML
    .copy = 复制 HTML
share-copied = 已复制。
share-copy-by-hand = 这里无法使用剪贴板：请手动复制选中的文本。
share-local-file = 本页面是你电脑上的一个文件，别人打不开它的链接。请发送这个文件，或把它放到网站上。
share-loopback = 这个地址只有本机能打开，别人用不了这个链接。请加上 --host 启动 Queenstep 并打开它给出的地址，或把页面放到网站上。
share-qr = 二维码
    .too-long = 这个链接有 { $length } 个字符，太长，无法生成二维码。
share-offline = 离线文件
share-embed = 嵌入
embed-title = { name }：{ $title }
embed-reset = 重置
    .how = 回到嵌入时的内容
embed-loop = 循环播放范围（可选）
embed-bad-loop =
    { $last ->
        [none] 循环范围由一前一后两个步号组成，例如 4-9。
       *[other] 循环范围由一前一后两个步号组成，例如 4-9，最大到 { NUMBER($last, useGrouping: 0) }。
    }
export = 导出
scope = 范围
scope-whole = 整个搜索
scope-step = 到当前步为止
export-rows = 详略
export-tree = 树
export-print = 打印
format-svg = SVG
format-png = PNG
format-json = JSON
format-grids = 网格
format-vectors = 向量
format-md = Markdown
format-csv = CSV
format-tex = LaTeX
format-gif = GIF
format-deck = 课件（PDF）
format-worksheet = 练习纸
format-key = 参考答案
exporting = 正在导出
export-too-large =
    { $unit ->
        [node] 内容太多：有 { $size } 个结点，上限是 { $most } 个。可以试试{ $ways }。
       *[row]
            内容太多：{ $exact ->
               *[yes] 有 { $size }
                [no] 超过 { $size }
            } 行，上限是 { $most } 行。可以试试{ $ways }。
        [solution] 内容太多：有 { $size } 个解，上限是 { $most } 个。可以试试{ $ways }。
    }
export-unknown-end = 还不知道这次搜索何时结束、有多大。可以试试{ $ways }。
narrow-first = 只求第一个解
narrow-tests = “{ detail-moves }”
narrow-moves = “{ detail-summary }”
narrow-step = “{ scope-step }”
narrow-earlier = 退到更靠前的一步
narrow-solution = “{ go-to-solution }”
export-uncounted = 这些解还没有计数。请按“{ solutions-count }”，或试试{ $ways }。
export-elsewhere = 幻灯片、树、推演表和练习纸请到“{ view-watch }”中导出。
tex-preamble =
    % !TEX program = xelatex
    \documentclass{"{ctexart}"}
export-no-steps = 还没有可导出的步骤。
export-too-wide = 宽达 { $width } 像素，无法导出为 PNG。请试试 SVG。
export-square = 格子 { $at }
export-level = 第 { $depth } 层
title-stop =
    { $stop ->
       *[all] 所有解
        [first] 第一个解
    }
sheet-title =
    { $kind ->
       *[worksheet] { format-worksheet }：{ $title }
        [key] { format-key }：{ $title }
    }
sheet-continued = 状态空间树（续）
sheet-name = 姓名：
sheet-found = 已找到 { $count }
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
        [summary] 表中各行从 1 开始编号，不写排除。连续的撤销合写一行，解与它的最后一次放置写在同一行。
    }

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
slides-tab = 显示的标签页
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

## The template. Each problem fills the blanks with its message `PROBLEM-template`.

template = 四个问题，一个模板
template-intro = 选择、检查、递归、撤销。
    .rest = 这里的每个问题用的都是同一个程序，只是空白处填的内容不同。
template-exercise = 轮到你了：括号生成。
    .rest = 列出 n 对括号的所有合法写法，例如 n = 2 时有 (()) 和 ()()。请填写模板。
template-skeleton = 模板
template-level = 一层对应
    .code = solve(level):
template-solved = 何时得到解
    .code = if solved: record, return
template-choices = 依次选择
    .code = for choice in choices:
template-test = 检查：何时排除
    .code = if rejected: continue
template-choose = 否则放置
    .code = place(level, choice)
template-recurse = 递归
    .code = solve(level + 1)
    .same = 每个问题都一样：递归调用，处理下一层。
template-undo = 撤销时恢复
    .code = undo(level, choice)
template-try = 用新问题试试
template-back = 回到四个问题
template-reveal = 显示参考答案
template-own = 括号生成
template-answer = 参考答案
    .level = 字符串中的一个位置
    .solved = 2n 个括号都已写完
    .choices = 先左括号，后右括号
    .test = 左括号超过 n 个，或右括号多于左括号
    .choose = 追加这个括号，并计数
    .undo = 删去末尾的括号，计数复原

## Help, presenting and the tour

help-ideas = 快捷键与要点
locale = 页面语言
locale-en = English
locale-zh = 中文
theme = 配色
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色
present = 全屏演示
presenting = 演示
bar = 顶栏：视图、设置、分享、更多
full-screen = 全屏
no-full-screen = 此浏览器或嵌入框不允许全屏。
    .advice = 请试试浏览器自带的全屏功能。
stop-presenting = 退出演示
keys = 快捷键
    .clicker = 翻页笔发送的是 Page Down 和 Page Up，无论焦点在哪里都有效。在导览中，它们以及 → 和 ← 还能切换环节。
key-step = → 或 Page Down
    .effect = 单步
key-back = ← 或 Page Up
    .effect = 后退一步
key-play = 空格
    .effect = 播放或暂停
key-ends = Home、End
    .effect = 第一步或最后一步
key-solution = Shift + →、Shift + ←
    .effect = 下一个或上一个解
key-over = Shift + ↓
    .effect = 走完一棵子树
key-explore = Tab，再按方向键
    .effect = 浏览图示或树
key-tree = 在树中按 Enter、→、←
    .effect = 跳到结点、展开、折叠
idea-diagonals = 两条对角线
    .rest = 向左下走一格，row 加 1，col 减 1，所以同一条副对角线上 row + col 不变。向右下走一格，两者都加 1，所以同一条主对角线上 row − col 不变。这个差最小是 −(n{"\u00A0"}−{"\u00A0"}1)，加上 n{"\u00A0"}−{"\u00A0"}1 就能用作数组下标。
idea-cost = 时间与空间
    .rest = 第一行有 n 种选择，下一行最多 n − 1 种，依此类推：最坏情况下要放置 O(n!) 次皇后。剪枝后会少得多。调用栈和三个数组占用 O(n) 空间；保存整个棋盘则需要 O(n²)。
idea-pattern = 选择、检查、撤销
    .rest = 同样的思路可以给图着色：为下一个顶点选一种颜色，对照相邻顶点检查，递归，撤销。也可以安排考试：为下一门考试选一个时段，检查是否有学生要同时考两门，递归，撤销。变的只有选择和检查。
idea-template = 一种搜索，解决所有问题
    .rest = 选择、检查、递归、撤销：放置皇后用的正是这种搜索。每次调用确定一层，屏幕上的每个横条就是一次调用。换一个问题，变的只有选择和检查。
tour = 导览
tour-offer = 跟随导览学习
tour-start = 开始导览
tour-offer-pattern = 开始第二课
tour-start-pattern = 第二课：四个问题
tour-stage = { $stage }/{ $last } { $title }。
tour-previous = 上一环节
tour-next = 下一环节
tour-end = 结束导览
stage-1 = 规则
    .rest = 皇后可以攻击所在的行、列和两条对角线。先在画叉的格子上放一个皇后，再在可用的格子上放一个。
stage-2 = 走进死路
    .rest = 从角上开始，放置四个皇后。没有格子可放时，你该怎么办？
stage-3 = 每{ queens-line }一个皇后
    .rest = 一次调用填一{ queens-line }。每次调用在调用栈中都有一个栈帧，各有自己的循环。单步执行，看它们逐层入栈。
stage-4 = 推演表
    .rest = 每走一步，表中就多一行；“状态”是程序已标记为占用的内容。每次撤销之前，先投票猜猜接下来会怎样。
stage-4b = 教材上的推演表
    .rest = 同一次搜索只用十行：省略排除，连续的撤销合为一行。
stage-5 = 画出状态空间树
    .rest =
        一个结点是一个皇后，{ $labels ->
            [position] 字母 B 或叉号
           *[other] 叉号
        }表示一次排除；树下的长条统计已排除的摆法。画出下一棵子树，再单步执行来核对。
stage-6 = 无解
    .rest = 单步执行，直到所有摆法都被排除：这就是无解的证明。计数器显示了为此付出的代价。
stage-6b = 无解
    .rest = 要证明 n{"\u00A0"}={"\u00A0"}2 也无解，需要检查多少个格子？先猜一猜，再单步执行。
stage-7 = 常数时间的检查
    .rest = 代码用三个数组记录已占用的线。把鼠标移到格子上，再移到数组单元上。为什么查三次就够了？
stage-8 = 八皇后的代价
    .rest = 不剪枝时，树有 19,173,961 个结点。猜猜回溯会访问多少个。
stage-8b = 八皇后的代价
    .rest = 限定每列一个皇后，就能剪掉很多结点。再检查对角线，就能剪掉绝大部分。
stage-8c = 一次检查的代价
    .rest = 前五种方法做的检查相同。比较一下它们各读取了多少个单元。
stage-9 = 故意写错代码
    .rest = 这两个程序中有一个有错误。单步执行，直到两者出现不同。它为什么排除了安全的格子？
stage-9b = 故意写错代码
    .rest = 它的撤销函数少了三行。单步执行到结尾，看看安全的格子是怎样被排除的。
stage-10 = 随堂小测
    .rest = 写出接下来要拿走的两个皇后，以及下一个要检查的格子。然后单步执行。本课到此结束。
stage-p1 = 再看皇后问题
    .rest = 单步执行，在代码中找出这四行：选择、检查、放置和撤销。
stage-p2 = 图着色
    .rest = 问题换了，还是这十行代码。哪几行变了？现在的一层对应什么？
stage-p3 = 子集和
    .rest = 结点是当前总和，边表示选或不选一个元素。每遇到一个叉号，说说是哪个限界条件不满足。
stage-p3b = 子集和的代码
    .rest = 还是这几行代码，目标值改为 8。为什么还没到最后一个元素就记录了解？撤销恢复了什么？
stage-p4 = 考题演练
    .rest = 元素为 3、4、5、6，目标值为 13，在纸上画出状态空间树。然后输入你的操作，按“完成”查看成绩。
stage-p5 = 全排列
    .rest = 一层对应一个位置，一个选择对应一个元素。每次撤销之前，先投票猜猜搜索会从哪里继续。
stage-p6 = 相等的元素
    .rest = 第一个位置已经放过 1a，接下来轮到 1b。把 1b 放在那里会得到哪些排列？想好后单步执行。
stage-p7 = 一个模板
    .rest = 逐行横向比较。哪些部分不变？哪些需要由具体问题提供？
stage-p8 = 轮到你了
    .rest = 在这里或纸上填好六个空。然后画出 n = 2 时的状态空间树。
stage-p8b = 轮到你了
    .rest = 与你的答案对照一下。n = 2 时，搜索先找到 (())，再找到 ()()。本课到此结束。
