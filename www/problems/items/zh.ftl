### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## Settings that are refused

error-bad-item-count = 本问题的元素个数应为 1 到 { $most }，不能是 { $count }。
error-bad-item = 元素应为 { $least } 到 { $most } 的整数，不能是 { $value }。
error-bad-target = 目标值应为 0 到 { $most } 的整数，不能是 { $value }。

## The setup menu

items = 示例数据
    .option = { $option }
items-name =
    { $target ->
        [none] { $items }
       *[other] { $items } → { $target }
    }
items-setup = { $problem }：{ $set }
items-count = { $count } 个元素
items-form = 或自行输入
    .items = 元素
    .target = 目标值
    .limits = 最多 { $longest } 个整数，每个在 { $least } 到 { $most } 之间，用逗号或空格分隔。
    .submit = 使用这组数
items-not-whole = “{ $typed }”不是整数。请按 3, 5, 1000 或 [3 5 1000] 的格式输入，数字内部不要加逗号。
items-no-target =
    目标值必须是一个整数，如 15 或 1000{ $typed ->
        [none] 。
       *[other] ，不能是“{ $typed }”。
    }
