### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## Follow my program: the box, and running its text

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

## Follow my program: the line that makes a program print its moves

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

## Follow my program: variables and output

program-variables = 变量
    .none = 这一步没有变量，页面只保留前 { $most } 步的变量。
program-output = 输出
    .none = 程序没有输出，也没有返回值。
program-returned = 返回值：{ $value }

## Follow my program: how the text was read

program-correct = 换种方式解读
    .size = 要改变 n，请修改你的程序。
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
program-reading = { $name }() 每次调用填一{ queens-line }，从 { $base } 开始编号{ trace-way }。
program-cut = 只跟踪了前 { $steps } 步。
program-flipped = 它从最后一{ queens-line }开始，所以棋盘也从那一端开始绘制和编号。
trace-on-line = 第一处不同在文本第 { $line } 行。

## Follow my program: verdicts on a Python program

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

## Traces: the first difference from the right search, and its likely cause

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

## Traces: titles and captions during playback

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
            [python] 本页面可以运行它，并展示它的搜索过程。
           *[other] 只需加一行代码，本页面就能展示它的搜索过程。
        }
    .button =
        { $language ->
            [python] 运行程序
           *[other] 查看这一行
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

## Check my answer: what the wrong boards have in common, and the likely cause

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
