### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The two boxes, the editor, and running its text

boxes = 输入框
    .program = 程序
    .output = 检查答案
panes = 窗格
    .code = 代码
    .picture = 树
program-intro = 粘贴任意递归程序，然后按“运行”。
    .rest = 你会看到它的调用过程画成一棵树。
program-ready = 请按“运行”。
    .rest = 你会看到这个程序的调用过程画成一棵树。
program-edited = 请再按一次“运行”。
    .rest = 程序或输入已改动，所以上次的运行结果以淡色显示。
program-start = Python、Java、JavaScript、C++ 或 C，原样粘贴即可
    .how = 脚本或 LeetCode 题解都可以。程序在本页面中运行，不会上传。也可以从示例开始：
program-box = 你的程序
    .placeholder = 在这里粘贴或输入程序
    .keys = 按 Ctrl+Enter 运行程序，按 Tab 缩进。要离开编辑器，请先按 Esc，再按 Tab。
program-input = 输入
    .how = 脚本的标准输入，或方法的参数，如 nums = [1,2], k = 2
program-run = 运行
program-language = 编程语言
    .option =
        { $option ->
           *[python] Python
            [java] Java
            [javascript] JavaScript
            [cpp] C++
            [c] C
        }
language-name =
    { $language ->
        [python] Python
        [java] Java
        [c] C
        [cpp] C++
        [javascript] JavaScript
       *[other] 其他语言
    }
language-title =
    { $language ->
        [other] 其他
       *[known] { language-name }
    }
program-loading = 正在加载 Python……
    .compiler = 正在加载编译器…
program-running = 正在运行你的程序……
    .input =
        { $input ->
            [none] 正在运行……
           *[other] 正在尝试 { $input }
        }
program-cancelled = 已取消。
    .rest = 按“运行”重新开始。
program-refused = 未运行。
program-empty = 输入框是空的。请粘贴程序，或打开一个示例。
program-too-long = 程序有 { $length } 个字符，上限是 { $most } 个。
program-bad-input = 输入从“{ $rest }”起无法识别。请写成 { $form }
program-input-count = { $name } 需要 { $wanted } 个参数，而输入中有 { $count } 个。请写成 { $form }
program-input-type = { $name } 的参数 { $parameter } 是 { $type } 类型，而输入中的值不是这种类型。请修改输入，或在 main 中调用 { $name }。
program-no-method = 程序中没有函数能接收所选评判题目的参数（{ $names }）。请在编辑器下方另选一道题。
program-needs-nodes = { $name } 的参数是树或链表，页面无法根据“输入”构造它。请清空输入框，在程序中构造结点，并在程序中调用 { $name }。
program-foreign = 这看起来是用其他语言写的程序。
    .rest = 本页面能运行 Python、Java、JavaScript、C++ 和 C。如果是其中之一，请在“输入”旁的菜单里选择。否则请自行运行，再把输出粘贴到“检查答案”。
program-unavailable = { language-name } 无法启动。
    .rest =
        { $reason ->
           *[missing] 本页面所在的文件夹中缺少文件 { $file }，或者它没有下载完整。按“运行”会重试。要获取它，请打开提供本页面的网站，选择“分享”，再选“离线包（含编程语言）”。如果是自己构建的 Queenstep，它就是 dist/{ $file }。
            [outdated] 本页面旁的 { $file } 来自另一个版本的 Queenstep。请到网站上选择“分享”，再选“离线包（含编程语言）”，重新获取这两个文件。
            [policy] 本站的内容安全策略不允许它运行。
            [stuck] 编译器运行了一分钟仍未完成。请再按一次“运行”，或减少包含的头文件。
            [browser] 此浏览器无法运行它。请试试新版的 Chrome、Edge 或 Firefox。
        }

## The examples, and the text that was saved in the template's boxes

examples = 示例
examples-form = 打开方式
    .option =
        { $option ->
           *[solved] 完整题解
            [empty] 空白方法
        }
examples-number = LeetCode { $number }
notes = 你在模板中填写的内容
    .level = 一层对应
    .solved = 何时得到解
    .choices = 依次选择
    .test = 检查：何时排除
    .choose = 否则放置
    .undo = 撤销时恢复

## One step of a program

step-start = 开始。
    .call = 调用 { $call }。
step-call = 调用 { $call }。
step-choose = 选择 { $label }。
    .call =
        { $line ->
            [none] 调用 { $call }。
           *[other] 第 { $line } 行调用 { $call }。
        }
step-reject =
    { $tried ->
        [none] 排除这一轮的选择。
       *[other] 排除 { $tried }。
    }
    .test =
        第 { $line } 行的 { $test } 为{ $outcome ->
           *[yes] 真
            [no] 假
        }。
    .no-call = 这一轮循环没有发起调用。
step-cached = 结果已知。
    .rest = 对于 { $tried }，第 { $line } 行的调用由缓存直接给出结果，函数不会执行。
step-record = 记录 { $value }。
    .how =
        第 { $line } 行{ $verb ->
            [copy] 把 { $source } 的副本加入 { $target }
            [yield] 用 yield 产出它
           *[add] 把它加入 { $target }
        }。
step-answer = 第 { $answers } 个答案。
    .line = 第 { $line } 行记录了它。
step-deed =
    第 { $line } 行{ $verb ->
        [add] 把 { $value } 加入 { $target }
        [copy] 把 { $source } 的副本加入 { $target }
        [remove] 从 { $target } 中移除 { $value }
        [print] 输出“{ $value }”
        [yield] 用 yield 产出 { $value }
        [return] 返回 { $value }
       *[set] 把 { $target } 设为 { $value }
    }。
step-undo = 撤销 { $label }。
step-returns =
    { $isRaised ->
        [yes] { $call } 因异常而结束。
       *[no]
            { $value ->
                [none] { $call } 返回。
               *[other] { $call } 返回 { $value }。
            }
    }
step-left = 有改动未撤销。
    .what =
        { $verb ->
            [add] { $value } 仍在 { $target } 中。
           *[set] { $target } 仍是 { $value }。
        }
step-halt = 已停止。
    .rest = 程序在 { $call } 内部结束。

## The panels of a program

program-tree = 程序的调用树
program-board = 程序的棋盘，上面有 { $count } 个皇后
calls-outer = 你的代码
calls-returned =
    { $value ->
        [none] 已返回
       *[other] → { $value }
    }
node-root = 搜索的起点。
node-rejected =
    { $turn ->
        [none] 已排除。
       *[other] 已排除：{ $turn }。
    }
node-answer = 这里记录了一个答案。
node-folded = 下方折叠了 { $placed } 次调用、{ $rejected } 次排除。
values = 变量
values-empty = 空
values-pointer = 指针，长度未知
values-more = 前面还有 { $count } 项，
values-left = 未撤销
steps-table =
    .step = 步
    .line = 代码行
    .call = 调用
    .what = 操作
    .state = 状态
program-output = 输出
program-returned = 返回值：{ $value }
program-to-verdict = 回到评判结果
program-to-left-behind = 第一处未撤销的改动
program-to-boards = 查看它给出的棋盘

## What a program is judged by

judge = 评判依据……
    .by = 评判依据：{ $problem }
    .by-expected = 评判依据：你的预期输出
    .problem = 题目
    .auto = 自动识别
    .none = 不按任何题目评判
    .queens = N 皇后（形式不限）
    .expected = 或填写预期输出
    .compare = 对比
program-evidence =
    { $evidence ->
        [answers] 它的答案与 N 皇后的答案一致。
       *[word] 程序中提到了皇后，所以按 N 皇后评判。
    }
program-drawn-for = 图中画的是输入为 { $input } 时的运行过程。
program-again = 它进行了多次搜索，这里只评判 n = { $n } 的那一次。
program-cut = 只画出了前 { $steps } 步。
program-variables-cut = 只保留了前 { $steps } 步的变量。

## Verdicts on a program

program-at-input = 输入为 { $input } 时：{ $lead }
    .other = 换一个输入时：{ $lead }
    .named = 该输入是 { $input }。
program-on-line =
    { $line ->
        [none] {""}
       *[other] 在第 { $line } 行
    }
program-unsupported = 本页面无法运行程序{ program-on-line }用到的 { $name }。
    .rest =
        { $needsWindow ->
            [yes] 它需要窗口，而这里的程序只能使用文本。去掉绘图部分，搜索就能运行。
           *[no]
                { $language ->
                    [python] 这里有 Python 标准库的大部分模块，但没有其他包。
                    [java] 这里能运行练习题中常用的单文件 Java；凡是无法与 JDK 完全一致地运行的内容，一律不运行。
                    [c] { program-clang-limits }
                    [cpp] { program-clang-limits }
                   *[javascript] 这里只能运行单个文件的纯 JavaScript，可以使用控制台和标准输入。
                }
        }
program-clang-limits = 这里只能运行单个文件，可使用标准库，但不支持异常、线程、嵌套函数和操作系统的调用。
program-unreadable =
    { $language ->
        [python] { language-name } 解析代码时{ program-on-line }出错。
        [javascript] { language-name } 解析代码时{ program-on-line }出错。
       *[compiled] 你的程序{ program-on-line }有编译错误。
    }
    .rest = { $error }。
program-crashed = 你的程序{ program-on-line }崩溃了。
    .rest = { $error }。
program-fault =
    { $fault ->
       *[index]
            { $length ->
                [none] 下标 { NUMBER($index, useGrouping: "false") } 越界
               *[other] 下标 { NUMBER($index, useGrouping: "false") } 越界，这里只有 { $length } 个元素
            }
        [null] 它使用了空指针
        [division] 它把一个数除以 0
        [no-return] 函数执行到末尾却没有返回值，而调用处需要这个值
        [no-address] scanf 需要变量的地址，请在变量前加上 &
        [stack] 栈溢出了。递归可能永远不会结束，也可能只是超过了这里能容纳的几千层
        [memory] 它访问了不属于自己的内存
        [result] 返回的结果超出了为它分配的内存
        [dangling] 它返回了局部数组，而函数返回后该数组就不存在了
        [unset] 这里的某个值在使用前从未被赋值
    }
program-narrow-long = 第 { $line } 行用到了 long。它在这里是 32 位，而在多数评测机上是 64 位。需要 64 位时请写 long long。
program-unset = 你的程序的答案取决于一个从未赋值的值。
    .rest = 它来自第 { $line } 行。本页面把它当作 0，换一台机器则可能是任何值。
program-in-second-call = 这发生在第二次调用中，第一次调用已正常返回。全局变量和静态变量会保留上一次调用留下的值。
program-misread = 你的程序{ program-on-line }无法读取“输入”中的内容。
    .rest = 请只填写数值本身，用空格或换行分隔，不要加名称、逗号或括号。
program-starved = 你的程序{ program-on-line }需要更多输入。
    .rest = 请把它要读取的内容填入“输入”，每行一项，再按“运行”。
program-endless = 你的程序{ program-on-line }被终止。
    .rest =
        { $limit ->
           *[seconds] 它已运行 { $most } 秒。
            [output] 它已输出 { $most } 个字符。
        }它可能永远不会结束，也可能需要换一个更小的输入。
program-wrong =
    { $isSecondCall ->
        [yes] 第一次调用的答案正确，第二次却错了。
       *[no] 答案不对。
    }
program-item =
    { $empty ->
        [list] 空列表 { $item }
        [text] 空字符串 { $item }
       *[other] {" "}{ $item }
    }
program-flaw =
    { $kind ->
        [nothing] 它没有返回值。
        [shape] 答案的形式不对：它给出的是 { $got }，而应当形如 { $wanted }。
        [extra] 答案中多了不该有的{ program-item }。
        [repeated] 答案中{ program-item } 出现的次数太多。
        [missing] 正确答案中有{ program-item }，而你的答案中没有。
        [order] 各项都对，但顺序不同。
       *[other] 它给出的是 { $got }，而正确答案是 { $wanted }。
    }
program-own-call = 在此之前，你自己的代码已经调用过这个函数。
program-right = 你的程序是正确的。
    .at = 你的程序在 n = { $n } 时是正确的。
    .search = 你的搜索是正确的。
program-print-unjudged = 它打印的内容未能全部核实。
program-passed =
    { $count ->
        [0] 已用 { $input } 测试过。
       *[other] 已用 { $input } 和另外 { $count } 组输入测试过。
    }
    .counted = 已用 { $count } 组输入测试过。
    .all = 测试过的输入
    .sizes = n = { $sizes } 时，它的答案正确。
program-try-sizes = 有些错误只在其他规模下才会暴露，请把程序中的 n 改成 5 和 6 再试试。
program-as-expected = 结果与你的预期一致。
    .rest = 只测试了这一组输入。
program-ask-order = 各项都与你的预期一致，但顺序不同。
    .rest = 对顺序有要求吗？
    .any = 顺序不限
    .exact = 顺序必须一致
program-not-judged = 本次运行不作评判。
program-outside = 这组输入不符合题目要求，或者规模太大。
program-not-searched = 搜索没有开始。
program-never-called =
    { $isForInput ->
        [yes] 使用这组输入时，第 { $line } 行的 { $name } 没有被调用。
       *[no] 第 { $line } 行的 { $name } 从未被调用。
    }
    .input = 要调用 { $name }，请在“输入”中填写它的参数：{ $form }
    .call = 请加一行代码来调用 { $name }。
program-ran = 程序已运行，共调用 { $name } { $calls } 次。
program-flat = 程序已运行，但其中没有函数调用自身。
    .rest = 所以没有树可画。
program-unfollowed =
    { $hasSearch ->
        [yes] 程序已运行，但它的答案不作评判。
       *[no] 程序没有递归，所以只评判输出。
    }
program-off-board = 你的程序把皇后放在了棋盘之外的 { $at }。
program-fails-at = n = { $n } 时答案看不出问题，但 n = { $failsAt } 时答案是错的。
program-no-size = 页面无法判断它用的 n 是多少。
program-gives =
    { $source ->
        [returned] 返回
        [recorded] 记录
       *[printed] 输出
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
            { $grade ->
                [wrong] 它只说明了有解。
               *[other] 它正确地判定了有解。
            }
        [some]
            { $grade ->
                [right]
                    { $of ->
                        [0] 它{ program-gives }了一个有效的解。
                       *[other] 它{ program-gives }了 { $of } 个解中的一个。
                    }
               *[other] 它{ program-gives }了 { $of } 个解中的 { $boards } 个。
            }
        [wrong] n = { $n } 时，它{ program-gives }的结果是错的。
        [silent] 它没有输出，也没有返回值。
       *[unclear] 无法把它的输出识别为棋盘或解的个数。
    }

## Traces: the first difference from the right search, and what the differences have in common

trace-on-line = 第一处不同在文本第 { $line } 行。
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
    .rest = 撤销之后，正确的搜索会继续尝试下一个格子。
trace-unfinished = 你的程序还没到 { $at } 就停止了。
    .rest = 正确的搜索会继续，并在那里放置皇后。
trace-out-of-turn = 你的程序转到了 { $at }。
    .rest = 正确的搜索此时填的不是那一{ queens-line }。
trace-not-placed = 你的程序要拿走 { $at } 处的皇后。
    .rest = 但那里没有皇后。
trace-overrun = 你的程序继续走到了 { $at }。
    .rest = 正确的搜索找到第一个解就会停止。
trace-pattern-one-line = 冲突全都发生在{ queens-shared }上。
trace-pattern-diagonals = 冲突全都发生在对角线上。
trace-pattern-not-neighbours = 没有一处冲突涉及上一个皇后。
trace-pattern-first-square = 漏掉的格子全在最前一{ queens-across }。
trace-pattern-last-square = 漏掉的格子全在最后一{ queens-across }。
trace-pattern-last-level = 漏掉的格子全在最后一{ queens-line }。
trace-pattern-early-return = 漏掉的格子都没有被检查过。
trace-pattern-stale-marks = 漏掉的格子都与某个已拿走的皇后在一条线上。

## Traces: titles and captions during playback

trace-own = 你的搜索
trace-partner = 正确的搜索
trace-return = 跳到不同处
trace-start = 还没有操作。
    .rest = 请按“单步”或“播放”。
trace-place = 放置 { $at }。
trace-undo = 撤销 { $at }。
trace-ending =
    { $isSolution ->
       *[yes] 第 { $solutions } 个解。
        [no] 这个棋盘不是解。
    }

## Check my answer: the box, and the lists of boards

check-intro = 粘贴一个棋盘，或程序的全部输出。
    .rest = 也可以把文件拖到这里。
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
check-source =
    { $language ->
        [other] 这是程序，不是程序的输出。
       *[known] 这是 { language-name } 程序，不是程序的输出。
    }
    .rest =
        { $language ->
            [other] 本页面能运行 Python、Java、JavaScript、C++ 和 C。
           *[known] 本页面可以运行它，并展示它的搜索过程。
        }
    .button = 运行程序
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

## Check my answer: what the wrong boards have in common

check-like = 有同样表现的一种已知错误：
symptom-no-boards = 列表中没有棋盘。
symptom-empty-boards = 所有棋盘上都没有皇后。
symptom-equal-boards = 所有棋盘都一样。
symptom-unfinished-boards = 皇后没有冲突，但有些棋盘没有放满。
symptom-extra-queens = 有些棋盘上的皇后比行数还多。
symptom-all-repeated = 所有解都在，但每个都重复了同样的次数。
symptom-rising = 冲突全都发生在副对角线上。
symptom-falling = 冲突全都发生在主对角线上。
symptom-column = 冲突全都是同列冲突。
symptom-row = 冲突全都是同行冲突。
symptom-first-row = 冲突全都涉及最上面一行。
symptom-last-row = 冲突全都涉及最后一行。
symptom-near-rows = 冲突全都发生在相邻两行之间。
symptom-far-diagonals = 冲突全都发生在对角线上，且都不在相邻两行之间。
symptom-far-rows = 列和对角线上都有冲突，但都不在相邻两行之间。
symptom-diagonals = 冲突全都发生在对角线上。

## Check my answer: verdicts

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

## Check my answer: how the text was read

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
