### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

permutations-words =
    .level = 位置
    .levels = 位置
    .choice = 元素
    .choices = 元素
    .whole = 序列
    .wholes = 序列
permutations-subject = 元素 { $items } 的全排列
permutations-held = 排列 { $order }；已用 { $used }
permutations-rule =
    跳过已被使用的元素{ $repeats ->
        [yes] ；若某元素前面有相等的元素尚未使用，也跳过它。
       *[no] 。
    }
permutations-picture = 位置
permutations-palette = 选择元素
comment-numbered-slots = 元素和位置从 1 开始编号：items[0] 不用。

## Each step

permutations-start = 列出这些元素的所有排列。
    .rest =
        回溯法每次从候选区取一个元素，填入一个位置。{ $repeats ->
            [yes] 相等的元素用后缀区分。
           *[no] {""}
        }
permutations-place =
    .summary = 把 { $at } 放入位置 { $level }
    .rest = 它不再留在候选区。{ after-place }
permutations-undo =
    { $callers ->
        [0] 撤销：{ $at } 从位置 { $level } 回到候选区。
       *[other] 撤销：{ $undone } 回到候选区。
    }
permutations-solution =
    .summary = 把 { $at } 放入位置 { $level }，并记录 { $vector }
    .rest = 得到一个新的排列：{ $vector }。
permutations-used = 该元素已在位置 { $blamed }。
    .brief = 已在位置
permutations-repeat = 相等的元素 { $blamed } 还在候选区，在这里放 { $at } 与放 { $blamed } 得到的排列相同。
    .brief = 须先用相等的
