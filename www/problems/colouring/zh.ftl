### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## Links, and settings that are refused

allowed-edges = 应为逗号分隔的边列表，如 0.1，顶点从 0 开始编号。
error-bad-vertices = 图的顶点数应为 1 到 { $most }，不能是 { $value }。
error-bad-colours = 颜色数应为 1 到 { $most }，不能是 { $value }。
error-edge-loop = 边 { $vertex }-{ $vertex } 是自环。一条边必须连接两个不同的顶点。
error-unknown-vertex = 没有顶点 { $vertex }：此图的顶点编号为 { $first } 到 { $last }。

## The setup menu

colouring-setup = 着色：{ $graph }，{ colouring-colours }
colours = 颜色数
    .value = { $value } 种颜色
    .less = 减少颜色
    .more = 增加颜色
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

## The names of the colours

colour-purple = 紫色
colour-yellow = 黄色
colour-teal = 青色
colour-pink = 粉色
colour-brown = 棕色
colour-grey = 灰色
colour-lime = 草绿色
colour-orange = 橙色

## The picture, and the panel of the safety test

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

## The dry run, the counters and the tree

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

## Each step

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

## The title of a search, in a heading or a file

colouring-subject = 用 { colouring-colours }给 { colouring-vertices }着色
colouring-title = { colouring-subject }，{ title-stop }
colouring-title-by-hand = { colouring-subject }，手工推演
