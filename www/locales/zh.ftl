### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## Lists, gaps and numbers in this language

list-style = zh
sentence-gap = {""}
list-comma = 、
list-semicolon = ；
about = ≈{"\u00A0"}{ $digits }{"\u00A0"}×{"\u00A0"}{ $power }

## The header, and words that any menu or dialog uses

name = Queenstep
more = 更多
cancel = 取消
close = 关闭
menu-purpose = { $purpose }：
dismiss = 知道了
problem = 问题
setup = 设置
view = 视图
view-watch = 观看
stop = 搜索目标
stop-all = 所有解
stop-first = 第一个解
with-stop =
    { $stop ->
        [first] { $name }，第一个解
       *[all] { $name }
    }

## The names of the problems

problem-queens = N 皇后
    .note = 放置皇后，使它们互不攻击
problem-colouring = 图着色
    .note = 给顶点着色，使相邻顶点不同色
problem-subset-sum = 子集和
    .note = 每个元素选或不选，凑出目标值
problem-permutations = 全排列
    .note = 列出一组元素的所有排列：LeetCode 46 和 47
problem-hamiltonian = 哈密顿回路
    .note = 每个顶点经过一次，再回到起点

## Browsers that cannot run the page

browsers = Chrome 或 Edge 111、Firefox 121、Safari 16.4 及以上版本
no-wasm = 此浏览器关闭了 WebAssembly，而求解器需要它。请将它开启，或改用 { browsers }。
browser-too-old = 求解器无法启动。它需要支持 SIMD 的 WebAssembly，请使用 { browsers }。如果版本已满足要求，则本站的内容安全策略须允许 'wasm-unsafe-eval'。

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
allowed-range = 应为起止两步，如 4-9。
no-such-step = 不存在 step={ NUMBER($step, useGrouping: 0) }：本次搜索在第 { $last } 步结束，现已显示该步。
no-such-solution = 没有第 { $wanted } 个解：本次搜索共找到 { $found } 个解。
no-solution-zero = 没有第 0 个解：解从 1 开始编号。
error-unexpected = 发生意外错误，操作未能完成。详情见浏览器控制台。
error-unsuited = 这只适用于{ $capability ->
        [sums] 子集和
       *[other] {" "}N 皇后
    }问题。
error-backward-loop = 循环播放的终点必须晚于起点。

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
clear-work = 清除保存的内容
    .what = 这将删除 Queenstep 保存在此浏览器中的操作记录、得分、粘贴的文本、程序、学号和班级成绩，且无法恢复。你保存的文件和浏览器自身的历史记录不受影响。
    .confirm = 全部清除
    .done = 保存的内容已全部清除。
    .ok = 完成

## Match my book

book = 匹配我的教材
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

## Watch: showing and hiding its parts

shown = 显示
show-or-hide = 显示或隐藏各部分
picture =
    { $problem ->
        [queens] 棋盘
       *[other] 图示
    }
crosses = 树中的叉号
pruning = 剪枝排除的部分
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

## Watch: the sentence for a step

press-to-start = 按“单步”或 → 开始。
press-to-climb = 继续单步即可看到。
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

## Watch: the call stack

stack-returned = 已返回
stack-passed = 预置
stack-count = 解数
stack-loop-ends = 结束
stack-more = 上方还有 { $count } 层

## Watch: the code

tab-code = 代码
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
bug-omission = 这里缺了几行。

## Watch: the comments in the code

comment-rows-from-1 = 行和列从 1 开始编号。
comment-lowest-bit = 最低位的 1
comment-in-use = 已被占用
comment-square-bits = 每个格子占一位
comment-barred = 一开始就不可用
comment-no-candidate = 不是候选
comment-unsigned = 最后再减 col：usize 不能小于零。
comment-up = 上方
comment-down = 下方
comment-left = 左方
comment-right = 右方
comment-up-left = 左上方
comment-up-right = 右上方
comment-down-left = 左下方
comment-down-right = 右下方
comment-given-there = （那里可能有预置皇后）

## Watch: the dry run, and the solutions found

tab-table = 推演表
column-step = 步
column-number = #
column-choice = 选择
column-action = 操作
column-state = 状态
column-move = 操作
column-why = 原因及之后的状态
hand-picked = 手选
table-empty =
    { $detail ->
        [summary] 按“单步”添加一行，或拖动时间轴添加多行。与教材相同，被排除的选择不列出，连续的撤销合为一行。
       *[other] 按“单步”添加一行。
    }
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

## Watch: the tree and its legend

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
tree-folded-levels = 上方已折叠 { $count } 层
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

## Watch: the strip under the tree, and the wedge

# If $ruledOut is a count, it is a number and selects `other`. If it is a percentage, it is text and selects `share`.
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
               *[other] { solutions-noun }，{ $toGo }待查
            }
    }
never-built = 无需生成
by-tests =
    { $tested ->
        [none] {""}
       *[other] ，用了 { $tested } 次检查
    }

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

## Defaults for any problem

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
any-hand-column = 尝试
any-counter-undone = 次撤销
any-counter-solutions = 个解

## The title of a search, in a heading or a file

title-at-step = { $title }，第 { $step } 步
title-stop =
    { $stop ->
       *[all] 所有解
        [first] 第一个解
    }

## Messages that more than one feature uses

solutions-count = 统计总数
copy-by-hand = 这里无法使用剪贴板：请手动复制选中的文本。

## The page's language and colours

locale = 页面语言
locale-en = English
locale-zh = 中文
theme = 配色
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色

## Presenting, and embeds

present = 全屏演示
presenting = 演示
bar = 顶栏：视图、设置、分享、更多
full-screen = 全屏
no-full-screen = 此浏览器或嵌入框不允许全屏。
    .advice = 请试试浏览器自带的全屏功能。
stop-presenting = 退出演示
embed-reset = 重置
    .how = 回到嵌入时的内容

## Help: keys and ideas

help-ideas = 快捷键与要点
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
idea-template = 一种搜索，解决所有问题
    .rest = 选择、检查、递归、撤销：放置皇后用的正是这种搜索。每次调用确定一层，屏幕上的每个横条就是一次调用。换一个问题，变的只有选择和检查。
