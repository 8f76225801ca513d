### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

subset-sum-words =
    .level = 元素
    .levels = 元素
    .choice = 选择
    .choices = 选择
    .whole = 子集
    .wholes = 子集
subset-sum-subject = 从 { $items } 中找出和为 { $target } 的子集
subset-sum-rule =
    先试“选”，再试“不选”。如果总和会超过目标值，就跳过这个选择。如果总和还不够，而后面的数字全加上仍不够{ $overshoot ->
        [yes] ，或只加其中最小的就会超出，也跳过。
       *[no] ，也跳过。
    }
subset-sum-unsolvable = 没有和为 { $target } 的子集

## The setup menu

error-bad-target = 目标值应为 0 到 { $most } 的整数，不能是 { $value }。
overshoot = 第三个限界：加上最小的后续元素就会超出时，排除该选择
labels-sums = 当前和、下一下标、剩余和
book-horowitz-sums = Horowitz–Sahni
    .note = 从 1 起编号；结点标注 s、k、r

## The picture, the panel of the safety test, and the comments in the code

subset-sum-picture = 求和
subset-sum-sum = 和
subset-sum-remain = 剩余
subset-sum-target = 目标值 { $target }
subset-sum-reads =
    { $item ->
        [none] 总和等于目标值
       *[other] 检查数字 { $item } 时读取的内容
    }
    .sum = 当前和
    .item = 当前元素
    .remaining = 后续元素之和
    .smallest = 最小的后续元素
comment-numbered-items = 元素从 1 开始编号：items[0] 不用。
comment-total = 已选元素之和

## The words for taking or leaving an item

subset-sum-verb =
    { $take ->
        [1] 选
       *[0] 不选
    }
subset-sum-choice =
    { $take ->
        [1] 选 { $item }
       *[0] 不选 { $item }
    }
subset-sum-edge =
    { $take ->
        [1] 选 { $item }
       *[0] 不选 { $item }
    }
subset-sum-pick = “{ subset-sum-verb } { $item }”

## The dry run, the counters and the tree

subset-sum-move =
    { $kind ->
        [place] 选择
       *[other] { any-move }
    }
subset-sum-held = 选择 { $taken }；当前和 { $total }
subset-sum-level = 数字 { $level }
subset-sum-why =
    { subset-sum-verb }：{ $kind ->
        [undo] 最近的选择
       *[other]
            { $take ->
                [1] 总是先试
               *[0] “选”已试过
            }
    }
subset-sum-counter-tested = 次检查
subset-sum-counter-placed = 次选择
subset-sum-mark-node =
    { $labels ->
        [sums] 结点依次标注当前和、下一下标和剩余和。被排除的结点只标注当前和。
       *[other] { any-mark-node }
    }
subset-sum-node =
    { $kind ->
       *[place] 第 { $step } 步{ subset-sum-verb } { $item }{ tree-outcome }
        [reject] 第 { $step } 步排除“{ $at }”{ tree-outcome }
    }

## Each step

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
subset-sum-reject = 排除“{ $at }”。
    .action = 排除：{ subset-sum-reject.why }
    .why =
        { $cause ->
           *[over] { $sum } 大于 { $target }
            [short] { $sum } + { $remaining } 小于 { $target }
            [overshoot] { $sum } + 最小的后续元素 { $smallest } 大于 { $target }
        }
subset-sum-over = 这样总和会超过目标值：{ $sum } > { $target }。
subset-sum-short =
    这样总和为 { $sum }，{ $isLast ->
        [yes] 且已没有元素可加：{ $sum }
       *[no] 加上所有后续元素也不够：{ $sum } + { $remaining }
    } < { $target }。
subset-sum-overshoot = 这样总和为 { $sum }，再加最小的后续元素也会超过目标值：{ $sum } + { $smallest } > { $target }。
subset-sum-undo =
    { $callers ->
        [0] 撤销“{ $at }”。
       *[other] 撤销对 { $levels } 的选择。
    }
    .rest = { why-returned }{ $resume ->
            [none] { loop-ran-out }
           *[other] 接下来尝试不选 { $item }。
        }
subset-sum-solution =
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
