### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The picture, and the panel of the safety test

subset-sum-picture = 求和
subset-sum-sum = 和
subset-sum-remain = 剩余
subset-sum-target = 目标值 { $target }
subset-sum-levels = 元素
subset-sum-option = { subset-sum-verb } { $item }，第 { $index } 个元素
subset-sum-reads =
    { $item ->
        [none] 总和等于目标值
       *[other] 检查元素 { $item } 时读取的内容
    }
    .sum = 当前和
    .item = 当前元素
    .remaining = 后续元素之和
    .smallest = 最小的后续元素

## The words for taking or leaving an item

subset-sum-verb =
    { $take ->
        [1] 选
       *[0] 不选
    }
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

## The dry run, the counters and the tree

subset-sum-level = 元素 { $level }
subset-sum-column = 元素
subset-sum-cell = { $item }
subset-sum-move =
    { $kind ->
        [place] 选择
       *[other] { any-move }
    }
subset-sum-why = { subset-sum-verb }：{ any-why }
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

## The bounds and the title of a search, for tasks, headings and files

subset-sum-bounds = 以下情况排除该选择：总和超过目标值；总和小于目标值，但加上所有后续元素仍不够，或加上其中最小的就会超出。
subset-sum-subject = 从 { $items } 中找出和为 { $target } 的子集
subset-sum-title = { subset-sum-subject }，{ title-stop }
subset-sum-title-by-hand = { subset-sum-subject }，手工推演
