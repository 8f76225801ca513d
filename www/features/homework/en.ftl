## The student's screens

homework-set = { NUMBER($set, useGrouping: 0) }
homework-intro = Homework { homework-set }:
    .rest = { $tasks }. Type your ID to get your own boards.
homework-damaged = This homework link is damaged.
    .rest = It may have been cut short. Open the whole link, or ask your teacher for it again.
homework-id = Your ID
homework-start = Start
homework-how = Use the ID that your teacher knows you by. Your moves are kept in this browser and sent nowhere: when you are done, save the file and hand it in. In Predict, only your first answer to each question counts.
homework-no-exam = This is not an exam system: the page can show any answer.
homework-teacher = I am the teacher
homework-tasks = Tasks
homework-task = { $number }. { $task }
homework-puzzle = The queens on tinted squares are given. Pick squares to place the others.
homework-next = Next task
homework-done = Done: save my file
homework-save = Save file to hand in
homework-saved = Saved as { $name }: hand that in.
homework-unfinished = Not finished: { $tasks }.
homework-save-again = You have changed your moves. Save the file again: it is the safe copy.
homework-unsaved = The file is the safe copy: a browser may delete your moves.
homework-change-id = Change ID

## Why an ID is refused

id-empty = Type an ID first.
id-too-long = An ID has at most { $most } characters, and this one has { $length }.
id-unprintable = That ID has a character that cannot be printed.
id-garbled = That ID has a character (�) that could not be read as UTF-8. Type it again, or copy it from the original.
id-missing = It has no ID in that column.
id-open-quote = A quotation mark is not closed.

## The teacher's screen, and setting a homework

teacher-intro = Homework { homework-set }: one link, with boards for each ID.
teacher-set = Set it
teacher-try = Try it as a student
teacher-new = New homework
teacher-print = Or print it
teacher-sheets = Print sheets
teacher-keys = Print keys
teacher-mark = Mark it
homework-no-task = A homework needs at least one task.
homework-link = Link for the class
    .copy = Copy link
length = Length
    .measures = Each search has exactly { $moves } moves on { $n }×{ $n }, and there are { $among } different ones. The puzzle is { $puzzleSize }×{ $puzzleSize }.
length-short = Short
length-medium = Medium
length-long = Long

## The class list

ids = IDs of the class
    .placeholder = Paste IDs, one a line
ids-bad = Entry { $number }: { $why }
ids-none = Paste at least one ID.
ids-too-many = Print at most { $most } IDs at a time.
ids-count =
    { $count ->
        [one] 1 ID.
       *[other] { $count } IDs.
    }
ids-repeats = Repeats are left out: { $ids }.
ids-first = The IDs are: { $ids }
ids-too-long = A class list has at most { $most } characters. Paste only the column of IDs.
ids-too-wide = A class list has at most { $most } columns. Paste only the column of IDs.
ids-column = Which column holds the IDs?
    .lines = Each whole line is one ID
    .cells = Every cell is an ID
    .first = Choose the column that holds the IDs first.
ids-heading = The list starts with a heading
    .left-out = The heading “{ $heading }” is left out.

## Marking the class's files

class-drop = Drop the class's files here. They are marked on this computer, and sent nowhere.
class-choose = Choose files
class-save = Save marks as CSV
class-clear = Remove the files
class-again = Mark them
class-reading = Reading files
class-marking = Marking { $count } files
class-too-many = That would make { $count } files, and the limit is { $most }. None was added.
class-homework = homework { homework-set } ({ $length }, by { queens-line }: { $tasks })
class-marked =
    { $count ->
        [one] 1 student
       *[other] { $count } students
    } marked for { $homework }.{ $leftOut ->
        [0] {""}
        [one] {" "}1 file is left out.
       *[other] {" "}{ $leftOut } files are left out.
    }
class-left-out = Files that are left out
class-mark-other = Mark that homework
class-errors = Commonest errors
class-error = { $task }: { $name }
    .count =
        { $count ->
            [one] 1 student:
           *[other] { $count } students:
        }
class-page = Page { $number } of { $count }
    .range =
        { $first } to { $last }{ $note ->
            [none] {""}
           *[other] {" "}({ $note })
        }
    .flagged = { $count } to check
class-marks = Marks
class-id = ID
class-total = Total
class-percent = { $column } (%)
class-note = Note
    .id = The exact ID is “{ $id }”.
class-files = Files
    .count = { $count } files
class-remove = Remove { $name }
class-file = { $mark }: { $name }, saved by “{ $id }” on { $saved }
    .count =
        { $counts ->
            [yes] This one counts
           *[no] Count this one
        }
class-flagged =
    { $count ->
        [one] 1 ID has several files: check its row.
       *[other] { $count } IDs have several files: check their rows.
    }
class-flag =
    Handed in { $count } files: { $marks }. { $isChosen ->
        [yes] The one that the teacher chose counts.
       *[no] The highest mark counts.
    }
    .mark =
        { $id ->
            [none] { $mark }
           *[other] { $mark } as “{ $id }”
        }
    .id = “{ $id }”
    .merged = These IDs differ, and were merged: { $ids }. Check that they are one student.
class-mark =
    { $right } of { $total }{ $isFinished ->
       *[yes] {""}
        [no] , unfinished
    }
class-not-own = The homework that is set here differs: { $differences }.
    .open = Set the marked one
class-differs =
    .set = its number is { homework-set }
    .length = its length is { $length }
    .by = it fills by { queens-line }
    .tasks = it has { $tasks }
puzzle-error = Left queens that attack each other

## Whether the class is stored on this computer

computer-question = Is this computer your own?
computer-unknown = Unless it is, the class’s files, marks and list are kept only until this tab closes.
computer-hidden = It holds a class from an earlier visit, which opens when you answer. On a shared computer it moves to this tab, so save the marks before you close it.
computer-own = The class is kept on this computer, for anyone who uses this browser.
computer-shared = The class is kept only until this tab closes, so save the marks first.
computer-is-own = It is my own computer
computer-is-shared = It is a shared computer

## Why a file is left out. Each message follows the file's name.

file-empty = is empty.
file-foreign = is not a Queenstep hand-in.
file-newer = comes from a later version of Queenstep. Open it with that one.
file-damaged = is damaged. Ask the student to save it again.
file-garbled = has been saved in another encoding than UTF-8, so its ID cannot be read. Ask for the file as the page saved it.
file-misfit = is damaged: its moves do not fit the boards of its ID.
file-too-large = is not a hand-in: it is over { $most } bytes. Unpack an archive first.
file-unreadable = could not be read. For a folder, drop the files in it.
file-other-homework = is for { $homework }.
file-copy = repeats { $other }, so { $id } is counted once.

## Printed sheets and answer keys

sheet-homework =
    { $isKey ->
        [yes] Key to homework { homework-set }: { $id }
       *[no] Homework { homework-set }: { $id }
    }
sheet-homeworks =
    { $isKey ->
        [yes] Keys to homework { homework-set }
       *[no] Homework { homework-set }
    }
sheet-why = Why
sheet-dry-run = Dry run.
    .rest = Place { queens-noun } by backtracking, up to the first solution. Fill one { queens-line } at a time, and try its squares { hand-order }. A black square takes no queen, and stops no attack. Draw the search tree, with a cross for each rejection. In the table, write each placement and each undo, but no rejections. { square-form } { vector-form } { task-spare }
sheet-predict = Predict.
    .rest = The same kind of search runs on this board: one { queens-line } at a time, { hand-order }, up to the first solution. A black square takes no queen, and stops no attack. In the table, predict each placement and each undo, and say why it comes next. { square-form } { task-spare }
sheet-puzzle = Puzzle.
    .rest = Complete the board to { queens-noun }, so that no two share a row, column or diagonal. The queens on grey squares are given. There is exactly one way.
