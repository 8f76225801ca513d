### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

allowed-names = 应为逗号分隔的名称列表，每个名称最多 24 个文字或数字。

## The pictures, and the panel of the safety test

pool = 候选区
any-picture = 图
any-palette = 选择{ $choiceNoun }
reads =
    { $where ->
        [none] 已无需检查
       *[other] { $where } 的检查结果
    }

## The comments in the code

comment-vertices = 顶点数
comment-numbered-vertices = 顶点从 1 开始编号。

## The dry run, the counters and the tree

any-level = { $levelNoun } { $level }
any-column = { $LevelNoun }
any-cell = { $level }
any-pick = “{ any-level } 放 { $at }”
any-why = { $choiceNoun } { $at }：{ place-in-loop }
place-in-loop =
    { $kind ->
        [undo] 最近的选择
        [place]
            { $after ->
                [none] 首个可行的{ $choiceNoun }
               *[other] 下个可行的{ $choiceNoun }
            }
       *[other]
            { $after ->
                [none] 第一个{ $choiceNoun }
               *[other] 下一个{ $choiceNoun }
            }
    }
any-counter-tested =
    { $count ->
        [one] 次{ $choiceNoun }检查
       *[other] 次{ $choicesNoun }检查
    }
any-counter-placed =
    { $count ->
        [one] 次{ $choiceNoun }放置
       *[other] 次{ $choicesNoun }放置
    }
any-tree = 状态空间树，每层对应一个{ $levelNoun }。用方向键移动，按 Enter 跳到结点对应的那一步。
any-node =
    { $kind ->
       *[place] 第 { $step } 步为{ $LevelNoun } { $level } 选择“{ $at }”{ tree-outcome }
        [reject] 第 { $step } 步为{ $LevelNoun } { $level } 排除“{ $at }”{ tree-outcome }
    }
any-folded = 其下已折叠：放置 { $placed } 次，排除 { $rejected } 次，得到 { solutions-noun }。
any-wedge =
    { $pruned ->
        [one] 1 个{ $wholeNoun }
       *[other] { $size } 个{ $wholesNoun }
    }
any-prunes = 由此剪去 { any-wedge }。
any-ruled-out = 个{ $wholesNoun }{ by-tests }

## Each step

any-place = 把 { $at } 放入{ any-level }。
    .action = 放置
    .summary = 把 { $at } 放入{ any-level }
    .rest = { after-place }
after-place =
    { $full ->
        [yes] 所有{ $levelNoun }都已确定。
       *[no] 接着递归到下一层。
    }
any-reject = 为{ any-level } 排除{ $choiceNoun } { $at }。
    .action = 排除：{ $brief } { $blamed }
    .why = { $at }：{ $brief } { $blamed }
    .rest = { $reason }
any-undo =
    { $callers ->
        [0] 撤销{ any-pick }。
       *[other] 撤销{ $levelsNoun } { $levels } 的选择。
    }
    .summary =
        { $why ->
            [solution] 解已记录
            [no-safe-choice] { $LevelNoun } { $returned } 没有可行的{ $choiceNoun }
           *[all-tried] 已试完
        }：撤销{ $callers ->
            [0] { $levelNoun }
           *[other] { $levelsNoun }
        } { $levels }
    .by-hand =
        { $callers ->
            [0] 撤销
           *[other] 撤销最近的 { $undos } 个选择
        }
    .action = 撤销：{ any-undo.why }
    .why =
        { $why ->
            [solution] 解已记录
            [no-safe-choice] 下一层没有可行的{ $choiceNoun }
           *[all-tried] 下一层已试完
        }
    .rest = { why-returned }{ $resume ->
            [none] { loop-ran-out }
           *[other] { $LevelNoun } { $level } 接着试{ $choiceNoun }“{ $resumeAt }”。
        }
why-returned =
    { $call } { $why ->
        [solution] 记录了一个解
        [no-safe-choice] 没有找到可行的{ $choiceNoun }
       *[all-tried] 试完了所有{ $choicesNoun }{ found-below }
    }{ and-returned }
loop-ran-out =
    { $done ->
        [yes] { $LevelNoun } { $level } 已没有{ $choicesNoun }可试。
       *[no] { $LevelNoun } { $level } 已没有{ $choicesNoun }可试，所以这层调用也返回。
    }
any-solution = 第 { $solutions } 个解。
    .action = 记录第 { $solutions } 个解
    .summary = 把 { $at } 放入{ any-level }，并记录 { $vector }
    .by-hand = 第 { $solutions } 个解
any-unsolvable = 问题无解
any-ending =
    { $solutions ->
        [0] { $unsolvable }：检查了 { $tested } 次才得出这一结论。
       *[other]
            { $stop ->
                [first] { first-found }
               *[all] 搜索结束，共有 { solutions-noun }。
            }
    }
any-vote = 投票：接下来哪个{ $choiceNoun }会被撤销？搜索从哪里继续？

## The title of a search, in a heading or a file

any-title = { $Subject }，{ title-stop }
any-title-by-hand = { $Subject }，手工推演
