### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The template

template-intro = 选择、检查、递归、撤销。
    .rest = 这里的每个问题用的都是同一个程序，只是空白处填的内容不同。
template-skeleton = 模板
template-level = 一层对应
    .code = solve(level):
template-solved = 何时得到解
    .code = if solved: record, return
template-choices = 依次选择
    .code = for choice in choices:
template-test = 检查：何时排除
    .code = if rejected: continue
template-choose = 否则放置
    .code = place(level, choice)
template-recurse = 递归
    .code = solve(level + 1)
    .same = 每个问题都一样：递归调用，处理下一层。
template-undo = 撤销时恢复
    .code = undo(level, choice)
template-try = 用新问题试试

## How each problem fills the template's blanks

queens-template =
    .level = 一行
    .solved = 每行都有一个皇后
    .choices = 从左到右的每一列
    .test = 所在列或对角线上已有皇后
    .choose = 放下皇后，标记它所在的三条线
    .undo = 该格及其三条线恢复可用
colouring-template =
    .level = 一个顶点
    .solved = 所有顶点都已着色
    .choices = 按顺序取每种颜色
    .test = 之前的某个相邻顶点已用该颜色
    .choose = 用该颜色给顶点着色
    .undo = 顶点恢复为未着色
subset-sum-template =
    .level = 一个元素
    .solved = 总和等于目标值
    .choices = 先“选”，后“不选”
    .test = 总和超过目标值，或已不可能凑出目标值
    .choose = 若选该元素，就计入总和
    .undo = 总和恢复为选该元素之前的值
permutations-template =
    .level = 一个位置
    .solved = 所有位置都已填满
    .choices = 按顺序取每个元素
    .test = 它已被使用，或它前面有相等的元素尚未使用
    .choose = 填入该位置，并把元素标记为已用
    .undo = 该位置和候选区恢复原状
hamiltonian-template =
    .level = 路径上的一个位置
    .solved = 所有顶点都在路径上
    .choices = 起点以外的每个顶点
    .test = 它已在路径上、没有边连过来，或是最后一个却没有边回到起点
    .choose = 延伸路径，并把顶点标记为已用
    .undo = 路径恢复原状

## The lesson's bar

tour = 导览
tour-stage = { $stage }/{ $last } { $title }。
tour-previous = 上一环节
tour-next = 下一环节
tour-end = 结束导览

## The stages of the first lesson

stage-1 = 规则
    .rest = 皇后可以攻击所在的行、列和两条对角线。先在画叉的格子上放一个皇后，再在可用的格子上放一个。
stage-2 = 走进死路
    .rest = 从角上开始，放置四个皇后。没有格子可放时，你该怎么办？
stage-3 = 每{ queens-line }一个皇后
    .rest = 一次调用填一{ queens-line }。每个正在执行的调用在“调用栈”下都有一个方框，各有自己的循环变量。单步执行，看它们逐层入栈。
stage-4 = 推演表
    .rest = 每走一步，表中就多一行，写明原因和这一步之后的状态。每次撤销之前，先投票猜猜接下来会怎样。
stage-4b = 教材上的推演表
    .rest = 同一次搜索只用十行：省略排除，连续的撤销合为一行。
stage-5 = 画出状态空间树
    .rest =
        一个结点是一个皇后，{ $labels ->
            [position] 字母 B 或叉号
           *[other] 叉号
        }表示一次排除；树下的长条统计已排除的摆法。画出下一棵子树，再单步执行来核对。
stage-6 = 无解
    .rest = 单步执行，直到所有摆法都被排除：这就是无解的证明。棋盘下方的数字统计了为此付出的代价。
stage-6b = 无解
    .rest = 要证明 n{"\u00A0"}={"\u00A0"}2 也无解，需要检查多少个格子？先猜一猜，再单步执行。
stage-7 = 常数时间的检查
    .rest = 代码用三个数组记录已占用的线。把鼠标移到格子上，再移到数组单元上。为什么查三次就够了？
stage-8 = 八皇后的代价
    .rest = 不剪枝时，树有 19,173,961 个结点。猜猜回溯会访问多少个。
stage-8b = 八皇后的代价
    .rest = 限定每列一个皇后，就能剪掉很多结点。再检查对角线，就能剪掉绝大部分。
stage-8c = 一次检查的代价
    .rest = 前五种方法做的检查相同。比较一下它们的“读取单元数”。
stage-9 = 故意写错代码
    .rest = “有错的程序”里有一处错误。单步执行，直到两个棋盘出现不同。它为什么排除了安全的格子？
stage-9b = 故意写错代码
    .rest = 它的撤销函数没有清除列和对角线的标记。单步执行到结尾，看看安全的格子是怎样被排除的。
stage-10 = 随堂小测
    .rest = 写出接下来要拿走的两个皇后，以及下一个要检查的格子。然后单步执行。本课到此结束。

## The stages of the second lesson

stage-p1 = 再看皇后问题
    .rest = 单步执行，在代码中找出这四行：选择、检查、放置和撤销。
stage-p2 = 图着色
    .rest = 问题换了，但 solve 的结构没变。它的哪几行变了？现在的一层对应什么？
stage-p3 = 子集和
    .rest = 结点是当前总和，边表示选或不选一个元素。单步执行，每遇到一个叉号，说说总和为什么不可能恰好是 15。
stage-p3b = 子集和的代码
    .rest = 代码的结构没变，目标值改为 8。为什么还没到最后一个元素就记录了解？撤销恢复了什么？
stage-p4 = 考题演练
    .rest = 元素为 3、4、5、6，目标值为 13，在纸上画出状态空间树。用“选”“不选”和“回溯”输入它，再按“完成”查看成绩。
stage-p5 = 全排列
    .rest = 一层对应一个位置，一个选择对应一个元素。每次撤销之前，先投票猜猜搜索会从哪里继续。
stage-p6 = 相等的元素
    .rest = 第一个位置已经放过 1a，接下来轮到 1b。把 1b 放在那里会得到哪些排列？想好后单步执行。
stage-p7 = 一个模板
    .rest = 逐行横向比较。哪些部分不变？哪些需要由具体问题提供？
stage-p8 = 轮到你了
    .rest = 按照模板写出这个方法。在“运行”旁边的框里输入 n{"\u00A0"}={"\u00A0"}2，按“运行”，再单步查看这棵树。
stage-p8b = 轮到你了
    .rest = 用 n{"\u00A0"}={"\u00A0"}2 运行这份答案：它先找到 (())，再找到 ()()。按“找回我的文本”可回到你的答案。本课到此结束。

## The stages of the third lesson, the lab

lab-language = 实验所用的语言
    .option =
        { $option ->
           *[python] Python
            [java] Java
            [javascript] JavaScript
            [cpp] C++
            [c] C
        }
lab-undo =
    { $language ->
       *[python] path.pop()
        [java] path.remove(path.size() - 1);
        [javascript] path.pop();
        [cpp] path.pop_back();
        [c] size--;
    }
stage-lab1 = 运行示例
    .rest = 在这里选择你的语言。猜猜 [1,2,3] 有多少个子集，再按“运行”。
stage-lab2 = 读懂这棵树
    .rest = 每个结点是 pick 的一次调用。单步执行到结尾，留意 path 里的内容。为什么一共有 8 次调用？
stage-lab3 = 故意改错
    .rest = 删掉“{ lab-undo }”这一行，它的作用是撤销一个选择。先猜猜会有什么变化，再按“运行”。
stage-lab4 = 读懂出错的树
    .rest = 在第 3 环节删掉一行后，同样是 8 次调用，答案却错了。转到第 8 步，再单步执行。path 里遗留了什么？它最先弄错了哪个答案？如果没有看到错误的答案，请回到第 3 环节。
stage-lab4b = 改正错误
    .rest = 运行你在第 3 环节改错的程序，说说答案为什么错了。然后依次按编辑器下方的“解释”“显示改法”和“应用改法”。如果还没有改错，请回到第 3 环节。
stage-lab5 = 换一种错法
    .rest = 在 pick 的调用里，把 i{"\u00A0"}+{"\u00A0"}1 改成 start{"\u00A0"}+{"\u00A0"}1，再按“运行”。单步执行，数数有多少次调用。哪里第一次重复选了同一个元素？
stage-lab6 = 写出下一题
    .rest = 仿照“子集”补全这个方法，但只在 path 恰有 k 个数时才记录。按“运行”并修改，直到页面说程序正确。
stage-lab7 = 剪枝
    .rest = 运行你在第 6 环节写的程序，单步查看它的树。哪些调用没有得到任何答案？剩下的数不够填满 path 时就跳过，再运行一次。
stage-lab8 = 对照答案
    .rest = 运行这份答案。它调用 10 次，不剪枝则是 15 次。按“找回我的文本”可回到你的程序。实验到此结束。
