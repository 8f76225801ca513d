### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The names of the activities

activity = 练习项目
activity-predict = 预测
activity-dry-run = 手工推演
activity-puzzle = 谜题
activity-bug = 找错误

## Predict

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

## Predict: looking at the answers that a link holds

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

## Predict for queens. A `slip-` message explains a wrong answer, and its `.name` is its line in the summary.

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

## Predict for any problem. The message `any-ID` is used when a problem has no `PROBLEM-ID` of its own.

any-ask =
    { $where ->
        [none] 接下来会怎样？指出下一个{ $choiceNoun }，或按“回溯”。
       *[other] 轮到{ $where }。指出它的{ $choiceNoun }，或按“回溯”。
    }
any-none-left = 已无{ $choiceNoun }可试
any-ask-resume = 从哪个{ $levelNoun }继续？指出它接下来尝试的{ $choiceNoun }（无论是否可行），或按“{ any-none-left }”。
any-slip-unsafe = { $LevelNoun } { $level } 不能用“{ $at }”。{ $reason }
    .name = 做了不可行的选择
any-slip-skipped =
    { $resumes ->
        [yes] 这样就跳过了“{ $at }”，循环还没有试过它。
       *[no] 这样就跳过了“{ $at }”，它是可行的，而且排在前面。
    }
    .name = 跳过了排在前面的{ $choiceNoun }
any-slip-tried = { $LevelNoun } { $level } 已经试过“{ $at }”，循环不会回头。
    .name = 做了已经试过的选择
any-slip-level-taken = { $LevelNoun } { $level } 已经是“{ $at }”，回溯之前不会改变。
    .name = 选了已经确定的{ $levelNoun }
any-slip-wrong-level = 还没轮到{ $LevelNoun } { $level }。搜索按顺序处理各个{ $levelsNoun }。
    .name = 选错了{ $levelNoun }
any-slip-too-soon =
    { $resumes ->
        [yes] { $LevelNoun } { $level } 还有{ $choicesNoun }可试。
       *[no] { $LevelNoun } { $level } 还有可行的{ $choiceNoun }。
    }
    .name = 过早放弃
any-slip-wrong-call = 调用是逐层返回的：最后做的选择属于哪层循环，就从哪层继续。
    .name = 从错误的{ $levelNoun }继续
any-slip-hopeless = 那里已没有选择可试。
    .name = 没有发现前方的死路
any-slip-restart = 循环不会回头，也不会重新开始，而是接着试下一个（刚试过：{ $at }）。
    .name = 循环本应继续，却从头开始

## The dry run by hand: making moves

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
hand-take-back = 撤回
hand-carry-on = 修改操作
hand-until-first = 只批改到第一个解
hand-table = 你的推演表
    .empty = 每次操作都会在这里添加一行。
hand-backtrack = 回溯
queens-hand-task = 依次执行这些操作：{ $tries }。画出状态空间树，并写出每个格子是否安全。

## The dry run by hand: marks and wrong moves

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
hand-right-so-far =
    { $right ->
        [0] 还没有任何操作。
        [1] 第一次操作正确。
       *[other] 目前的 { $right } 次操作全部正确。
    }
    .rest =
        { $missing ->
            [none] 未做的操作多得无法统计。
           *[other] 还有 { $missing } 次未做。
        }
hand-mark-so-far = 目前得分：{ $right } / { $total }。
hand-from = 这里按从 { $at } 开始的搜索批改。
hand-score =
    { $missing ->
        [none] 你的 { $total } 次操作中有 { $right } 次正确，未做的操作多得无法统计。
       *[other] 共 { $total } 次操作，做对 { $right } 次。
    }
hand-lost-wrong = 做错 { $count } 次。
hand-lost-saved = 因为做错，另外漏掉了 { $count } 次。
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
hand-so-far = 目前的进度
hand-next-move = 下一次操作
queens-hand-move =
    { $act ->
        [place] 放置 { $at }
        [reject] 排除 { $at }
        [undo] 撤销 { $at }
       *[none] 无：搜索已结束
    }
queens-hand-unmade =
    { $cause ->
        [unfinished] 你停在了这里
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
queens-wrong-unfinished =
    在你的最后一次操作之后，搜索会{ $act ->
       *[place] 在 { $at } 放置皇后
        [reject] 排除 { $at }
        [undo] 拿走 { $at } 处的皇后
    }。
    .name = 没有做完

## The dry run by hand: typed or pasted

typed-intro = 输入或粘贴你的推演过程。
    .rest = 电子表格、Markdown 表格或普通句子都可以。每次操作都要写明格子，以及“放置”“撤销”这样的词。
typed-box = 你的推演过程
    .placeholder =
        放置 (0, 0)。
        排除 (1, 0) 和 (1, 1)。放置 (1, 2)。
        第 2 行没有安全的格子：撤销 (1, 2)。
        ……
typed-unmarked = 未批改。
typed-too-long = 手工推演最多批改 { $most } 次操作。更长的可以用“检查答案”找出第一处不同。
typed-source = 这是一段程序，可以用“我的代码”来跟踪。

## The dry run by hand for any problem. $at and $made are choices, worded by the problem's message `pick`. $where is a
## level, worded by its message `level`.

any-hand-start = 手工推演：{ $subject }，
    .rest = { hand-extent }按顺序尝试各个{ $choicesNoun }。{ $rule }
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
        [unfinished] 你停在了这里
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
any-wrong-unfinished =
    在你的最后一次操作之后，搜索会{ $act ->
       *[place] 选择
        [reject] 排除
        [undo] 撤销
    }{ $at }。

## Predict: what some problems say in their own way

colouring-slip-unsafe =
    .name = 选了相邻顶点的颜色
subset-sum-ask =
    { $level ->
        [none] 接下来会怎样？指出搜索做出的下一个选择，或按“回溯”。
       *[other] 轮到数字 { $level }。点击它旁边的“选”或“不选”，或按“回溯”。
    }
subset-sum-slip-unsafe = 搜索会排除“{ $at }”。{ $reason }
    .name =
        { $cause ->
           *[over] 超过了目标值
            [short] 没有发现后续元素全加上也不够
            [overshoot] 没有发现加上最小的后续元素也会超出
        }
subset-sum-slip-skipped =
    .name = 还没试“选”就先试了“不选”
subset-sum-slip-tried = 搜索已经试过“{ $at }”，循环不会回头。
    .name = 做了已经试过的选择
subset-sum-slip-level-taken = 数字 { $item } 已经决定，回溯之前不会改变。
    .name = 选了已经决定的元素
subset-sum-slip-wrong-level = 下一个不是数字 { $item }。搜索按顺序处理元素，总和一旦等于目标值就返回。
    .name = 弄错了要决定的元素
permutations-slip-unsafe =
    .name =
        { $cause ->
           *[used] 选了已被使用的元素
            [repeat] 选了两个相等元素中靠后的那个
        }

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

## Pasted text: the box and its file

checking = 正在检查……
check-file = 选择文件
check-clear = 清空
check-long = 输入框保存了全部 { $length } 个字符，但只显示开头部分。要修改，请重新粘贴或按“清空”。
check-file-too-large = { $name } 太大：上限是 { $most } 个字符。
check-file-empty = { $name } 是空文件。
check-unreadable = 无法读取 { $name }。
garbled = 未评判。
    .rest =
        第 { $line } 行有无法按 { $encoding } 读取的字符（�）。{ $isFile ->
            [yes] 请在菜单中选择文件的编码。
           *[no] 请重新输入该字符，或选择原始文件后再选择其编码。
        }
encoding = 文件的编码

## Pasted text: the menus that overrule how it is read

read = 解读方式
read-n = 规模（n）
read-base = 起始编号（base）
read-by = 每个数对应
read-star = 星号（*）表示
read-fills = 每次调用填
read-stop = 搜索目标
read-entry = 入口函数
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
read-setup =
    { $value ->
        [none] 跟随设置
       *[other] 跟随设置：{ read-value }
    }
read-auto =
    { $value ->
        [none] 自动
       *[other] 自动：{ read-value }
    }

## Pasted text: what it was read as, as a whole and line by line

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
trace-reading =
    已解读为一次搜索的操作：n = { $n }，每次填一{ queens-line }，{ $chess ->
        [yes] 使用国际象棋记法
       *[no] 从 { $base } 开始编号
    }{ trace-way }。
trace-chess-start = 搜索从左上角的 a{ $n } 开始。
check-crashed =
    { $sourceLine ->
        [none] 程序崩溃了。
       *[other] 程序在代码第 { NUMBER($sourceLine, useGrouping: 0) } 行崩溃了。
    }
    .rest = 没有完整的答案可供检查。
line-readings = 每一行的解读结果
line-passed =
    { $kind ->
        [answer] 无可检查的内容
        [question] 未批改
       *[other] 无操作，未批改
    }
line-context = 无操作，未批改
line-unread = 无法理解
line-board = 棋盘
line-count = 解的个数
line-crash = 崩溃报告
line-expected = 评测系统的答案

## Pasted text: what the page asks before it gives a mark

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

## Pasted text: why a trace is refused

error-trace-no-moves = 没有哪一行同时含有格子和“放置”“撤销”“排除”（或 place、undo、reject）这样的词。
error-trace-too-many-moves = 操作记录最多只能有 { $most } 次操作。请减小 n。
error-trace-broken-row = 文本第 { $line } 行：这次放置的行号或列号不是整数。
error-trace-unread-line = 文本第 { $line } 行提到了格子，但无法理解。
error-trace-off-board = 文本第 { $line } 行：{ $square } 在棋盘之外，棋盘的范围是 { $first } 到 { $last }。

## Pasted text: why an answer is refused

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
