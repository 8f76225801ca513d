### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.

## The student's screens

homework-set = { NUMBER($set, useGrouping: 0) }
homework-intro = 作业 { homework-set }：
    .rest = { $tasks }。输入学号，领取你自己的棋盘。
homework-damaged = 这个作业链接已损坏。
    .rest = 它可能被截断了。请打开完整的链接，或请老师重发。
homework-id = 你的学号
homework-start = 开始
homework-how = 请使用你在老师那里登记的学号。你的操作只保存在此浏览器中，不会上传：做完后请保存文件并交给老师。在“预测”中，每道题只计第一次作答。
homework-no-exam = 这不是考试系统：任何答案都能在本页面查到。
homework-teacher = 我是老师
homework-tasks = 题目
homework-task = { $number }. { $task }
homework-puzzle = 有底色的格子上是预置皇后。请点选格子，放置其余的皇后。
homework-next = 下一题
homework-done = 完成并保存文件
homework-save = 保存作业文件
homework-saved = 已保存为 { $name }，请提交这个文件。
homework-unfinished = 尚未完成：{ $tasks }。
homework-save-again = 你改动了步骤。请重新保存文件：文件才是可靠的副本。
homework-unsaved = 文件才是可靠的副本：浏览器可能会删除你的步骤。
homework-change-id = 更换学号

## Why an ID is refused

id-empty = 请先输入学号。
id-too-long = 学号最多 { $most } 个字符，这个学号有 { $length } 个。
id-unprintable = 这个学号含有无法打印的字符。
id-garbled = 该学号中有无法按 UTF-8 读取的字符（�）。请重新输入，或从原始文件中复制。
id-missing = 该列中没有学号。
id-open-quote = 引号没有闭合。

## The teacher's screen, and setting a homework

teacher-intro = 作业 { homework-set }：全班共用一个链接，按学号生成各自的棋盘。
teacher-set = 布置作业
teacher-try = 以学生身份试做
teacher-new = 新建作业
teacher-print = 或打印纸质版
teacher-sheets = 打印练习纸
teacher-keys = 打印参考答案
teacher-mark = 批改作业
homework-no-task = 作业至少要有一道题。
homework-link = 发给全班的链接
    .copy = 复制链接
length = 题量
    .measures = 每次搜索都在 { $n }×{ $n } 的棋盘上进行，恰好有 { $moves } 次操作，不同的题目共 { $among } 种。谜题的棋盘为 { $puzzleSize }×{ $puzzleSize }。
length-short = 较少
length-medium = 适中
length-long = 较多

## The class list

ids = 全班学号
    .placeholder = 粘贴学号，每行一个
ids-bad = 第 { $number } 项：{ $why }
ids-none = 请至少粘贴一个学号。
ids-too-many = 一次最多打印 { $most } 个学号。
ids-count = 共 { $count } 个学号。
ids-repeats = 已略去重复的学号：{ $ids }。
ids-first = 学号为：{ $ids }
ids-too-long = 班级名单最多 { $most } 个字符。请只粘贴学号一列。
ids-too-wide = 班级名单最多 { $most } 列。请只粘贴学号一列。
ids-column = 哪一列是学号？
    .lines = 每一整行是一个学号
    .cells = 每个单元格都是学号
    .first = 请先选择学号所在的列。
ids-heading = 名单以表头开始
    .left-out = 已略去表头“{ $heading }”。

## Marking the class's files

class-drop = 把全班的文件拖到这里。批改在本机进行，文件不会上传。
class-choose = 选择文件
class-save = 成绩存为 CSV
class-clear = 移除文件
class-again = 开始批改
class-reading = 正在读取文件
class-marking = 正在批改 { $count } 个文件
class-too-many = 加上这些将有 { $count } 个文件，而上限是 { $most } 个，因此均未添加。
class-homework = 作业 { homework-set }（{ $length }，按{ queens-line }：{ $tasks }）
class-marked =
    已批改 { $count } 名学生的{ $homework }。{ $leftOut ->
        [0] {""}
       *[other] 有 { $leftOut } 个文件未计入。
    }
class-left-out = 未计入的文件
class-mark-other = 批改那份作业
class-errors = 最常见的错误
class-error = { $task }：{ $name }
    .count = （{ $count } 人）
class-page = 第 { $number } 页，共 { $count } 页
    .range =
        { $first } 至 { $last }{ $note ->
            [none] {""}
           *[other] （{ $note }）
        }
    .flagged = { $count } 个待核对
class-marks = 成绩
class-id = 学号
class-total = 总分
class-percent = { $column }（%）
class-note = 备注
    .id = 准确的学号是“{ $id }”。
class-files = 文件
    .count = { $count } 个文件
class-remove = 移除 { $name }
class-file = { $mark }：{ $name }，由“{ $id }”保存于 { $saved }
    .count =
        { $counts ->
            [yes] 以此为准
           *[no] 改用这个
        }
class-flagged = 有 { $count } 个学号交了多个文件，请核对相应的行。
class-flag =
    交了 { $count } 个文件：{ $marks }。{ $isChosen ->
        [yes] 以教师选定的文件为准。
       *[no] 以最高分为准。
    }
    .mark =
        { $id ->
            [none] { $mark }
           *[other] “{ $id }”{ $mark }
        }
    .id = “{ $id }”
    .merged = 以下学号写法不同，已合并：{ $ids }。请核对是否为同一名学生。
class-mark =
    { $right }/{ $total }{ $isFinished ->
       *[yes] {""}
        [no] ，未完成
    }
class-not-own = 当前布置的作业与它不同：{ $differences }。
    .open = 切换到已批改的作业
class-differs =
    .set = 编号是 { homework-set }
    .length = 长度是“{ $length }”
    .by = 按{ queens-line }填
    .tasks = 题目是{ $tasks }
puzzle-error = 留下了互相攻击的皇后

## Whether the class is stored on this computer

computer-question = 这台电脑是你自己的吗？
computer-unknown = 如果不是，班级的文件、成绩和名单只保留到此标签页关闭。
computer-hidden = 这里存有以前的班级，回答后即可打开。如果电脑是共用的，它会移到此标签页中，请在关闭前保存成绩。
computer-own = 班级保存在这台电脑上，使用此浏览器的人都能看到。
computer-shared = 班级只保留到此标签页关闭，请先保存成绩。
computer-is-own = 这是我自己的电脑
computer-is-shared = 这是共用的电脑

## Why a file is left out. Each message follows the file's name.

file-empty = 是空文件。
file-foreign = 不是 Queenstep 的作业文件。
file-newer = 来自更新版本的 Queenstep，请用那个版本打开。
file-damaged = 已损坏，请让学生重新保存。
file-garbled = 被另存成了 UTF-8 以外的编码，无法读取其中的学号。请索取页面保存的原始文件。
file-misfit = 已损坏：其中的操作与该学号的棋盘不符。
file-too-large = 不是作业文件：它超过了 { $most } 字节。压缩包请先解压。
file-unreadable = 无法读取。如果是文件夹，请拖入其中的文件。
file-other-homework = 属于{ $homework }。
file-copy = 与 { $other } 重复，{ $id } 只计一次。

## Printed sheets and answer keys

sheet-homework =
    { $isKey ->
        [yes] 作业 { homework-set } 参考答案：{ $id }
       *[no] 作业 { homework-set }：{ $id }
    }
sheet-homeworks =
    { $isKey ->
        [yes] 作业 { homework-set } 参考答案
       *[no] 作业 { homework-set }
    }
sheet-why = 理由
sheet-dry-run = 手工推演。
    .rest = 用回溯法放置 { queens-noun }，到第一个解为止。每次填一{ queens-line }，{ hand-order }尝试其中的格子。黑色格子不能放皇后，也挡不住攻击。画出状态空间树，每次排除画一个叉。在表中写出每次放置和撤销，不写排除。{ square-form }{ vector-form }{ task-spare }
sheet-predict = 预测。
    .rest = 在这个棋盘上进行同样的搜索：每次填一{ queens-line }，{ hand-order }尝试，到第一个解为止。黑色格子不能放皇后，也挡不住攻击。在表中预测每次放置和撤销，并说明为什么接下来是这一步。{ square-form }{ task-spare }
sheet-puzzle = 谜题。
    .rest = 把棋盘补全到 { queens-noun }，使任意两个都不在同一行、同一列或同一对角线上。灰色格子上是预置皇后。答案唯一。
