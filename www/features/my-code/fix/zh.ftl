## The search for a fix

fix-panel = 修改
fix-searching =
    { $tried ->
        [0] 正在寻找改法…
       *[other] 正在寻找改法：已试 { $tried } 种
    }
fix-again = 寻找改法
fix-none = 没有找到改法。
    .tried =
        { $isOutOfTime ->
            [yes] 时间已到，试过的 { $tried } 种小改动都没能让程序正确。
           *[no] 试过的 { $tried } 种小改动都没能让程序正确。
        }
    .unreadable = 请先改正这个错误。在此之前，只能检验名字的拼写。
    .unknown = 页面不知道正确答案，所以只检验了名字的拼写。在下方菜单里选择题目或填入期望输出，就能检验更多改法。
fix-place =
    { $place ->
        [before] 第 { $line } 行之前缺了一步。
        [after] 第 { $line } 行之后缺了一步。
       *[on] 错误在第 { $line } 行。
    }
    .repeated = 第 { $lines } 行有同样的错误。
    .two =
        { $count ->
            [1] 第 { $lines } 行需要两处修改。
           *[other] 需要两处修改，在第 { $lines } 行。
        }
    .perhaps =
        { $count ->
            [1] 错误可能在第 { $lines } 行。
           *[other] 错误可能在第 { $lines } 行。
        }
fix-tested = 在那里稍作修改后，程序对试过的 { $count } 组输入都正确。
    .range = 在那里稍作修改后，程序在 n = { $least } 到 { $most } 时都正确。
    .sizes = 在那里稍作修改后，程序在 n = { $sizes } 时正确。
    .expected = 在那里稍作修改后，程序给出了你期望的输出。它只通过了这一个用例，也可能是巧合，请再试试其他输入。
    .runs = 在那里稍作修改后，程序能运行到结束。页面无法判断答案是否正确。
    .unusual = 它的走法仍与通常的搜索不同。
fix-explain = 解释
fix-show = 显示改法
fix-apply = 应用改法
fix-applied = 已应用改法。
    .undo = 撤销改法
fix-effect = 错误在第 { $step } 步首次显现。
    .go = 转到这一步
    .here = 错误在这里首次显现。
    .variable = 变量 { $name } 是 { $own }，没有这个错误时会是 { $wanted }。
    .move = 没有它，这一步会是：{ $move }
fix-perhaps = 如果错误在这里：

## One sentence for each kind of mistake in fix/src/table. $old and $new are code.

fix-why = 错在哪里
    .comparison = 比较 { $old } 成立的情形不对，应为 { $new }。
    .assigns = { $old } 是赋值，{ $new } 才是比较。
    .compares = { $old } 只是比较，不会改变任何值，{ $new } 才是赋值。
    .logic = { $old } 连接条件的方式不对：“与”要求全部成立，“或”只要求一个成立。
    .extra-test = { $old } 多了一个条件，{ $new } 就够了。
    .negation = 条件 { $old } 写反了，应为 { $new }。
    .truth = { $old } 里的真假值与需要的相反。
    .arithmetic = { $old } 的运算符不对，应为 { $new }。
    .changes-argument = { $old } 改变了调用者自己的变量，{ $new } 才是只传入下一个值。
    .absolute = { $old } 里的差可能为负，不比较绝对值就会漏掉距离相等的情形。
    .off-by-one = { $old } 差了 1，应为 { $new }。
    .offset = { $old } 的下标可能为负，需要加上偏移量，如 { $new }。
    .array-size = 数组比用到的下标短，需要 { $new }。
    .unset = { $old } 还没有赋值就被读取了。
    .letter = { $old } 用的符号与程序其他地方不一致，应为 { $new }。
    .variable = { $old } 用错了值，应为 { $new }。
    .start = { $old } 让循环从错误的位置开始，应为 { $new }。
    .order = { $old } 里有两部分写反了。
    .jump = { $old } 跳到了错误的位置，于是多试或漏掉了选择，应为 { $new }。
    .missing-return = 函数应在这里用 { $new } 结束，却没有。
    .lost-result = { $old } 丢掉了调用的结果，调用者无从知道找到了什么。
    .early-return = { $old } 在其他选择还没试过时就结束了函数。
    .extra-return = { $old } 离开得太早，后面还有事要做。
    .extra-statement = { $old } 做了不该做的改动。
    .semicolon = 分号结束了这条语句，后面的代码并不在它里面。
    .counter = 缺少 { $new }，循环永远不会转到下一个选择。
    .move-out = { $old } 在 { $new } 里面，应放到外面。
    .move-in = { $old } 在 { $new } 外面，应放到里面。
    .too-early = { $old } 执行得太早，应放在 { $new } 之后。
    .too-late = { $old } 执行得太晚，应放在 { $new } 之前。
    .undo = { $old } 在调用之后没有撤销，下一个选择开始时它仍然存在。
    .wrong-undo = { $old } 没有撤销调用之前的改动，{ $new } 才能撤销。
    .mark = { $old } 撤销的改动，在调用之前从未做过。
    .one-direction = { $old } 只检查了一个方向，漏掉了另一个方向上的冲突。
    .restart = 这个循环接着上一个循环停下的位置继续，应先用 { $new } 重新开始。
    .else = 无论 { $new } 结果如何，{ $old } 都会执行；它只应在条件不成立时执行。
    .empty-input = { $old } 为空时没有可选的，搜索却仍记录了一个空答案。
    .live-list = { $old } 保存的是列表本身而不是副本，撤销选择时保存的内容也跟着变了。
    .deep-copy = { $old } 的各行仍与棋盘共用，撤销选择时保存的内容也跟着变了。
    .wrapped = { $old } 把列表本身放进了另一个列表，而需要的是其中各项的副本。
    .join = { $old } 写出的行带有逗号，而需要的只是其中的字符。
    .rows = { $old } 重复的是同一行，改动一行，所有行都会变。
    .reference = { $old } 是副本，调用对它的改动在返回时就丢失了。
    .value = { $old } 是调用者自己的变量，一次调用对它的改动会留给下一个选择。
    .reset = { $old } 还留着上一次搜索的内容，每次都应重新开始。
    .default = 默认值只创建一次，所以 { $old } 开始时还留着上一次搜索的内容。
    .outer-name = 给 { $old } 赋值会新建一个局部变量，除非函数里写上 { $new }。
    .shared-name = { $old } 由所有调用共用，更深的调用会改掉调用者的值。
    .never-called = { $old } 定义了却从未被调用。
    .sort = 搜索依赖 { $old } 的顺序，而它从未排序。
    .spelling = { $old } 是 { $new } 的拼写错误。
    .own-name = { $old } 属于这个对象，必须写成 { $new }。
    .unknown-name = 这里没有变量 { $old }，需要的是 { $new }。
    .special-case = { $old } 不经搜索就对某些输入给出了错误答案，而搜索本身能答对它们。
    .method = 这种容器没有 { $old } 里的方法，需要 { $new }。
    .edge = 检查了 { $old }，却没有检查 { $new }，搜索会从那一侧越出棋盘。
    .overshoot = 搜索在 { $old } 时停止，而一旦 { $new } 却不会停止。
    .list-end = { $old } 可能越出列表，必须先检查 { $new }。
    .brackets = { $old } 只写了方法名而没有调用它，应为 { $new }。
