### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The picture, and the panel of the safety test

permutations-picture = 位置
permutations-pool = 候选区
permutations-palette = 选择元素
permutations-pick = “位置 { $level } 放 { $at }”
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

## The dry run, the counters and the tree

permutations-level = 位置 { $level }
permutations-column = 位置
permutations-cell = { $level }
permutations-why = 元素 { $at }：{ any-why }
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

## Each step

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

## The rule and the title of a search, for tasks, headings and files

permutations-rule =
    跳过已被使用的元素{ $repeats ->
        [yes] ；若某元素前面有相等的元素尚未使用，也跳过它。
       *[no] 。
    }
permutations-title = { $items } 的全排列，{ title-stop }
permutations-title-by-hand = { $items } 的全排列，手工推演
