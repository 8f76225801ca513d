## The two boxes, the editor, and running its text

boxes = Box
    .program = Program
    .output = Check my answer
panes = Pane
    .code = Code
    .picture = Tree
program-intro = Paste any recursive program, and press Run.
    .rest = You will see its calls as a tree.
program-ready = Press Run.
    .rest = You will see this program's calls as a tree.
program-edited = Press Run again.
    .rest = The last run is dimmed, because the program or its input has changed.
program-start = Python, Java, JavaScript, C++ or C, as it is
    .how = A script or a LeetCode solution will do. It runs in this page, and is sent nowhere. Or start from an example:
program-box = Your program
    .placeholder = Paste or type a program here
    .keys = Ctrl+Enter runs the program. Tab indents. To leave the editor, press Escape and then Tab.
program-input = Input
    .how = A script's standard input, or a method's arguments, such as nums = [1,2], k = 2
program-run = Run
program-language = Language
    .option =
        { $option ->
           *[python] Python
            [java] Java
            [javascript] JavaScript
            [cpp] C++
            [c] C
        }
language-name =
    { $language ->
        [python] Python
        [java] Java
        [c] C
        [cpp] C++
        [javascript] JavaScript
       *[other] another language
    }
language-title =
    { $language ->
        [other] Other
       *[known] { language-name }
    }
program-loading = Loading Python…
    .compiler = Loading the compiler…
program-running = Running your program…
    .input =
        { $input ->
            [none] Running…
           *[other] Trying { $input }
        }
program-cancelled = Cancelled.
    .rest = Press Run to start again.
program-refused = Not run.
program-empty = The box is empty. Paste a program, or open an example.
program-too-long = The program has { $length } characters, and the limit is { $most }.
program-bad-input = The input cannot be read from “{ $rest }” on. Write it as { $form }
program-input-count =
    { $name } takes { $wanted ->
        [one] 1 argument
       *[other] { $wanted } arguments
    }, and the input has { $count }. Write it as { $form }
program-input-type = { $name } takes { $parameter } as { $type }, and the input gives no value of that type. Change the input, or call { $name } from main.
program-no-method = No function of the program takes the chosen problem's arguments, which are { $names }. Choose another problem under the editor.
program-needs-nodes = { $name } takes a tree or a linked list, and the page cannot build one from Input. Empty that box, build the nodes in the program, and call { $name } there.
program-foreign = This looks like a program in another language.
    .rest = The page runs Python, Java, JavaScript, C++ and C. If it is one of those, choose it in the menu beside Input. If not, run it yourself, and paste its output into Check my answer.
program-unavailable = { language-name } could not start.
    .rest =
        { $reason ->
           *[missing] The file { $file } is missing from this page's folder, or did not arrive whole. Run tries again. To get the file, open the site that this page came from, and choose Share, then “Offline, with languages”. In a build of Queenstep it is dist/{ $file }.
            [outdated] The file { $file } beside this page is from another version of Queenstep. Get both files again from the site, with Share and “Offline, with languages”.
            [policy] The content security policy of this site does not allow it.
            [stuck] The compiler had not finished after a minute. Press Run again, or include fewer headers.
            [browser] This browser cannot run it. Try a current Chrome, Edge or Firefox.
        }

## The examples, and the text that was saved in the template's boxes

examples = Examples
examples-form = Open as
    .option =
        { $option ->
           *[solved] A solution
            [empty] An empty method
        }
examples-number = LeetCode { $number }
notes = What you wrote in the template
    .level = A level is
    .solved = It is solved when
    .choices = Choose, in turn
    .test = Test: reject it if
    .choose = If not, place it
    .undo = Undo restores

## One step of a program

step-start = Start.
    .call = { $call } is called.
step-call = Call { $call }.
step-choose = Choose { $label }.
    .call =
        { $line ->
            [none] { $call } is called.
           *[other] Line { $line } calls { $call }.
        }
step-reject =
    { $tried ->
        [none] Reject this turn.
       *[other] Reject { $tried }.
    }
    .test =
        On line { $line }, { $test } is { $outcome ->
           *[yes] true
            [no] false
        }.
    .no-call = This turn of the loop makes no call.
step-cached = Known already.
    .rest = For { $tried }, the cache answers the call on line { $line }, so the function does not run.
step-record = Record { $value }.
    .how =
        Line { $line } { $verb ->
            [copy] adds a copy of { $source } to { $target }
            [yield] yields it
           *[add] adds it to { $target }
        }.
step-answer = Answer { $answers }.
    .line = Line { $line } records it.
step-deed =
    Line { $line } { $verb ->
        [add] adds { $value } to { $target }
        [copy] adds a copy of { $source } to { $target }
        [remove] removes { $value } from { $target }
        [print] prints “{ $value }”
        [yield] yields { $value }
        [return] returns { $value }
       *[set] sets { $target } to { $value }
    }.
step-undo = Undo { $label }.
step-returns =
    { $isRaised ->
        [yes] An exception ends { $call }.
       *[no]
            { $value ->
                [none] { $call } returns.
               *[other] { $call } returns { $value }.
            }
    }
step-left = Left behind.
    .what =
        { $verb ->
            [add] { $value } is still in { $target }.
           *[set] { $target } is still { $value }.
        }
step-halt = Stopped.
    .rest = The program ends inside { $call }.

## The panels of a program

program-tree = The tree of the program's calls
program-board =
    { $count ->
        [one] The program's board, with 1 queen
       *[other] The program's board, with { $count } queens
    }
calls-outer = your code
calls-returned =
    { $value ->
        [none] returned
       *[other] → { $value }
    }
node-root = The start of the search.
node-rejected =
    { $turn ->
        [none] Rejected.
       *[other] Rejected: { $turn }.
    }
node-answer = An answer is recorded here.
node-folded = Calls folded below it: { $placed }. Rejections: { $rejected }.
values = Variables
values-empty = empty
values-pointer = a pointer, of unknown length
values-more = { $count } more,
values-left = left behind
steps-table =
    .step = Step
    .line = Line
    .call = Call
    .what = What happens
    .state = State
program-output = Output
program-returned = Returned: { $value }
program-to-verdict = Go back to the verdict
program-to-left-behind = First change left behind
program-to-boards = Show its boards

## What a program is judged by

judge = Judge by…
    .by = Judged as: { $problem }
    .by-expected = Judged by your expected output
    .problem = Problem
    .auto = Whatever it looks like
    .none = Do not judge it
    .queens = N-Queens, in any form
    .expected = Or the expected output
    .compare = Compare
program-evidence =
    { $evidence ->
        [answers] Its answers are those of N-Queens.
       *[word] It mentions queens, so it is judged as N-Queens.
    }
program-drawn-for = Drawn for { $input }.
program-again = It runs several searches, and only the one for n = { $n } is judged.
program-cut = Only its first { $steps } steps are drawn.
program-variables-cut = Its variables are kept for the first { $steps } steps.

## Verdicts on a program

program-at-input = For { $input }: { $lead }
    .other = For another input: { $lead }
    .named = That input is { $input }.
program-on-line =
    { $line ->
        [none] {""}
       *[other] {" "}on line { $line }
    }
program-unsupported = The page cannot run { $name }{ program-on-line }.
    .rest =
        { $needsWindow ->
            [yes] It needs a window, and a program here has only text. Leave out the drawing, and the search will run.
           *[no]
                { $language ->
                    [python] It has most of Python's standard library, and no other package.
                    [java] It runs the Java of exercises, in one file, and refuses what it cannot run exactly as the JDK does.
                    [c] { program-clang-limits }
                    [cpp] { program-clang-limits }
                   *[javascript] It runs plain JavaScript in one file, with the console and standard input.
                }
        }
program-clang-limits = It compiles one file with the standard library, and has no exceptions, threads, nested functions or calls of the operating system.
program-unreadable =
    { $language ->
        [python] { language-name } cannot read the text{ program-on-line }.
        [javascript] { language-name } cannot read the text{ program-on-line }.
       *[compiled] Your program has a compile error{ program-on-line }.
    }
    .rest = { $error }.
program-crashed = Your program crashed{ program-on-line }.
    .rest = { $error }.
program-fault =
    { $fault ->
       *[index]
            Index { NUMBER($index, useGrouping: "false") } is out of range{ $length ->
                [none] {""}
               *[other] {" "}for length { $length }
            }
        [null] It used a null pointer
        [division] It divided by zero
        [no-return] A function reached its end without returning a value, and its caller needs one
        [no-address] scanf needs the address of a number, so write & before the variable
        [stack] The stack overflowed. The recursion may never end, or go deeper than the few thousand calls that fit here
        [memory] It used memory that is not its own
        [result] What it returns runs past the end of its memory
        [dangling] It returns a local array, which is gone once its function has returned
        [unset] A value from this line is used before it is set
    }
program-narrow-long = Line { $line } uses long, which has 32 bits here and 64 on most judges. For 64 bits, write long long.
program-unset = Your program uses a value that it never sets.
    .rest = It comes from line { $line }. Here it is 0, but on another machine it may be anything, and that changes the answer.
program-in-second-call = That was in its second call, after the first had returned. A global or static variable keeps its value between calls.
program-misread = Your program cannot read Input{ program-on-line }.
    .rest = Type only the values, with spaces or line ends between them, and no names, commas or brackets.
program-starved = Your program asks for more input{ program-on-line }.
    .rest = Type what it asks for in Input, one value a line, and press Run.
program-endless = Your program was stopped{ program-on-line }.
    .rest =
        { $limit ->
           *[seconds] It had run for { $most } seconds.
            [output] It had written { $most } characters.
        } It may never end, or it may need a smaller input.
program-wrong =
    { $isSecondCall ->
        [yes] The second call gives a wrong answer, though the first was right.
       *[no] The answer is wrong.
    }
program-item =
    { $empty ->
        [list] the empty list { $item }
        [text] the empty text { $item }
       *[other] { $item }
    }
program-flaw =
    { $kind ->
        [nothing] It returns nothing.
        [shape] It has the wrong shape: it gives { $got } where one like { $wanted } is due.
        [extra] It includes { program-item }, which is not part of the right answer.
        [repeated] It includes { program-item } too often.
        [missing] The right answer includes { program-item }, and yours does not.
        [order] It has the right items in another order.
       *[other] It gives { $got }, and the right answer is { $wanted }.
    }
program-own-call = The program itself had already called the function once.
program-right = Your program is right.
    .at = Your program is right for n = { $n }.
    .search = Your search is right.
program-print-unjudged = Not all that it prints could be checked.
program-passed =
    { $count ->
        [0] It was tried with { $input }.
        [one] It was tried with { $input } and one other input.
       *[other] It was tried with { $input } and { $count } other inputs.
    }
    .counted =
        { $count ->
            [one] It was tried with one input.
           *[other] It was tried with { $count } inputs.
        }
    .all = Inputs tried
    .sizes = Its answer is right for n = { $sizes }.
program-try-sizes = Some bugs show only at other sizes, so change n in the program to 5 and 6 too.
program-as-expected = It gives what you expected.
    .rest = That is the only input that was tried.
program-ask-order = It gives the items that you expected, in another order.
    .rest = Does the order matter?
    .any = Any order will do
    .exact = The order matters
program-not-judged = This run is not judged.
program-outside = The problem does not allow this input, or it is too large.
program-not-searched = The search did not start.
program-never-called =
    { $isForInput ->
        [yes] { $name }, on line { $line }, is not called with this input.
       *[no] { $name }, on line { $line }, is never called.
    }
    .input = To have { $name } called, type its arguments in Input: { $form }
    .call = Add a line that calls { $name }.
program-ran =
    { $calls ->
        [one] It ran, and called { $name } once.
       *[other] It ran, and called { $name } { $calls } times.
    }
program-flat = It ran, but no function in it calls itself.
    .rest = So there is no tree to draw.
program-unfollowed =
    { $hasSearch ->
        [yes] It ran, but its answer is not judged.
       *[no] It has no recursion, so only its output is judged.
    }
program-off-board = Your program put a queen on { $at }, off the board.
program-fails-at = Its answer shows no fault for n = { $n }, but is wrong for { $failsAt }.
program-no-size = The page could not tell which n it uses.
program-gives =
    { $source ->
        [returned] returns
        [recorded] records
       *[printed] prints
    }
program-answer =
    { $kind ->
        [all]
            { $n ->
                [2] It rightly finds no solution.
                [3] It rightly finds no solution.
               *[other] It { program-gives } every solution once.
            }
        [count] It { program-gives } the right number of solutions.
        [exists]
            { $grade ->
                [wrong] It says only that there is a solution.
               *[other] It rightly says that there is a solution.
            }
        [some]
            { $grade ->
                [right]
                    { $of ->
                        [0] It { program-gives } one valid solution.
                       *[other] It { program-gives } one of the { $of } solutions.
                    }
               *[other] It { program-gives } { $boards } of the { $of } solutions.
            }
        [wrong] What it { program-gives } is wrong for n = { $n }.
        [silent] It prints and returns nothing.
       *[unclear] Its output could not be read as boards or as a count.
    }

## Traces: the first difference from the right search, and what the differences have in common

trace-on-line = The first difference is on line { $line }.
trace-right = Every move is right.
    .rest =
        The { $placed ->
            [one] placement is that
           *[other] { $placed } placements are those
        } of the right search{ $stop ->
            [first] , up to its first solution
           *[all] , which finds { solutions-noun }
        }.
trace-attacked = Your program put a queen on { $at }.
trace-attack = The queen on { $at } shares its { queens-shared }.
trace-skipped =
    { $rejected ->
        [yes] Your program rejected { $at }.
       *[no] Your program passed over { $at }.
    }
    .rest = That square is safe, and the right search puts a queen there.
trace-repeated = Your program tried { $at } again.
    .rest = The right search goes on to the next square after an undo.
trace-unfinished = Your program stopped before { $at }.
    .rest = The right search goes on, and puts a queen there.
trace-out-of-turn = Your program went to { $at }.
    .rest = The right search is not filling that { queens-line } here.
trace-not-placed = Your program took a queen off { $at }.
    .rest = No queen stands there.
trace-overrun = Your program went on to { $at }.
    .rest = The right search stops at its first solution.
trace-pattern-one-line = Every clash is on a { queens-shared }.
trace-pattern-diagonals = Every clash is on a diagonal.
trace-pattern-not-neighbours = No clash is with the previous queen.
trace-pattern-first-square = Every missed square is in the first { queens-across }.
trace-pattern-last-square = Every missed square is in the last { queens-across }.
trace-pattern-last-level = Every missed square is in the last { queens-line }.
trace-pattern-early-return = No missed square is ever tested.
trace-pattern-stale-marks = Every missed square is in line with a queen that was taken back.

## Traces: titles and captions during playback

trace-own = Your search
trace-partner = The right search
trace-return = To the difference
trace-start = No move yet.
    .rest = Press Step or Play.
trace-place = Place { $at }.
trace-undo = Undo { $at }.
trace-ending =
    { $isSolution ->
       *[yes] Solution { $solutions }.
        [no] This board is no solution.
    }

## Check my answer: the box, and the lists of boards

check-intro = Paste one board, or your program's whole output.
    .rest = Or drop a file here.
check-cancelled = Not checked.
    .rest = Change the text, or how it is read, to check it.
check-refused = Not checked.
    .rest = Mend the text, or say how to read it.
check-box = Your output
    .placeholder =
        {"[["}".Q..","...Q","Q...","..Q."], …]

        or 2 4 1 3

        or a grid, pairs, chess squares, FEN
check-example = Try an example
check-source =
    { $language ->
        [other] This is a program, not its output.
       *[known] This is a { language-name } program, not its output.
    }
    .rest =
        { $language ->
            [other] The page runs Python, Java, JavaScript, C++ and C.
           *[known] The page can run it, and show you its search.
        }
    .button = Run it
check-findings = Findings
check-invalid = Not solutions
    .count =
        { $count ->
            [one] 1 board is not a solution
           *[other] { $count } boards are not solutions
        }
check-repeated = Repeated
    .count =
        { $count ->
            [one] 1 board is a repeat
           *[other] { $count } boards are repeats
        }
check-missing = Missing
    .count =
        { $count ->
            [one] 1 solution is missing
           *[other] { $count } solutions are missing
        }
check-gallery =
    { $shown ->
        [none] { $title }: { $count }
       *[other] { $title }: the first { $shown } of { $count }
    }
check-more = Show more

## Check my answer: what the wrong boards have in common

# This message is followed by a link whose text is the bug's name.
check-like = A known bug with this symptom:
symptom-no-boards = The list has no board.
symptom-empty-boards = No board has a queen.
symptom-equal-boards = All the boards are the same.
symptom-unfinished-boards = No queens clash, but some boards are unfinished.
symptom-extra-queens = Some boards have more queens than rows.
symptom-all-repeated = Every solution is there, and each is repeated equally often.
symptom-rising = Every clash is on a rising diagonal.
symptom-falling = Every clash is on a falling diagonal.
symptom-column = Every clash is in a column.
symptom-row = Every clash is in a row.
symptom-first-row = Every clash involves the first row.
symptom-last-row = Every clash involves the last row.
symptom-near-rows = Every clash is between neighbouring rows.
symptom-far-diagonals = Every clash is on a diagonal, and none is between neighbouring rows.
symptom-far-rows = Queens clash in columns and on diagonals, but never in neighbouring rows.
symptom-diagonals = Every clash is on a diagonal.

## Check my answer: verdicts

check-program =
    { $language ->
        [python] This is a Python program, not its output.
        [java] This is a Java program, not its output.
        [c] This is a C program, not its output.
        [cpp] This is a C++ program, not its output.
        [javascript] This is a JavaScript program, not its output.
       *[other] This is a program, not its output.
    }
    .rest = Run it to have it checked.
check-unanswered = No solutions were printed for n = { $n }.
    .rest = The text gives the size, but no board and no count.
check-sample =
    { $first ->
        [yes]
            { $boardCount ->
                [one] The first solution, and the right total.
               *[other] The first { $boardCount } solutions, and the right total.
            }
       *[no]
            { $boardCount ->
                [one] A solution, and the right total.
               *[other] { $boardCount } different solutions, and the right total.
            }
    }
    .rest = n = { $n } has { solutions-noun }.
check-fixed = { $boardCount } valid boards: all that have a queen on { $square }.
    .rest =
        { $isGiven ->
            [yes] That queen is given, so the list is right.
           *[no] Was that queen given? If not, { check-truth }, and your list lacks { $missingCount }.
        }
    .give = The queen on { $square } was given
check-only-one = The goal is all solutions, so it has no mark yet.
check-other-goal = Not right for this goal.
    .rest =
        { $stop ->
            [first] The goal is the first solution, and your output has more than one.
           *[all] The goal is all solutions, and your output has only one.
        }
check-as-puzzle = Open it as a puzzle
check-as-list = Check it as my whole output
check-repeats = Board { $number } repeats board { $first }.
check-why = Board { $number }. { $why }
check-too-few = It has { $queens } of its { $n } queens.
check-partial = A partial board.
    .rest = It has { $queens } of its { $n } queens. Open it as a puzzle to see whether it can be completed.
check-solution = This board is a solution.
    .rest = No queen attacks another on { $n }×{ $n }.
check-no-solution = This board is not a solution.
check-truth =
    { $solutionCount ->
        [one] n = { $n } has 1 solution
       *[other] n = { $n } has { $solutionCount } solutions
    }
check-correct =
    { $otherTotal ->
        [none] Correct.
       *[other] Right boards, wrong total.
    }
    .rest =
        { $boardCount ->
            [0] { check-truth }, and your list has none.
           *[other] { check-truth }, and your list has each once.
        }
check-wrong = Not right yet.
    .rest =
        { $boardCount ->
            [one] { check-truth }, and you list 1 board: { $faults }.
           *[other] { check-truth }, and you list { $boardCount } boards: { $faults }.
        }
check-total = Your text states a total of { $otherTotal }, but lists { $boardCount }.
count-unchecked = This looks like a count, not a board.
    .rest = It is not checked here.
count-right = The right count for n = { $n }.
    .rest = n = { $n } has { solutions-noun }.
count-wrong = Not the count for n = { $n }.
    .rest = n = { $n } has { solutions-noun }, not { $claimed }.
count-link = See how many solutions n = { $n } has
    .then =
        { $isWrong ->
            [yes] . To learn which boards your program gets wrong, have it print them.
           *[no] .
        }

## Check my answer: how the text was read

account =
    { $boards ->
        [one]
            Read { $boards } board of { $n }×{ $n }, written as { $written ->
               *[grid] a grid
                [fen] FEN
                [vector] a vector
                [pairs] pairs
                [chess] chess squares
            }.
       *[other]
            Read { $boards } boards of { $n }×{ $n }, each written as { $written ->
               *[grid] a grid
                [fen] FEN
                [vector] a vector
                [pairs] pairs
                [chess] chess squares
            }.
    }
account-empty = Read an empty list.
note-short-rows = Short rows end in empty squares.
note-mark =
    { $mark ->
       *[one] A 1
        [number] A number other than 0
        [at] An @ or ●
        [x] An x
        [o] An o
        [hash] A #
        [star] A star (*)
        [filled] A filled square
        [plus] A +
    } is { $means ->
       *[queen] a queen
        [blocked] a blocked square
        [empty] an empty square
    }.
note-flat-boards = Each board is one run of squares, row after row.
note-board-per-line = Each line is one board.
note-unused-slot = The first number of each vector is an unused slot.
note-maybe-unused-slot = If the first number of each vector is an unused slot, n is { $n }.
note-run-on = The numbers run on, and each { $n } are a board.
note-vector-order =
    { $by ->
       *[row] It is read by row: each number is the column of that row's queen.
        [column] It is read by column: each number is the row of that column's queen.
    }
note-pair-order =
    { $by ->
       *[row] Each pair is (row, column).
        [column] Each pair is (column, row).
    }
note-base = Numbers count from { $base }.
note-base-assumed = Numbers count from 0, though the text would allow 1.
note-short-vector = A short vector leaves the rest of its board empty.
note-chess-origin = The square a1 is at the bottom left.
note-size-assumed = The size is assumed.
note-given-twice =
    Each board is also given as { $written ->
       *[grid] a grid
        [fen] FEN
        [vector] a vector
        [pairs] pairs
        [chess] chess squares
    }, and counts once.
note-numbered = Headers and running numbers are left out.
note-debug-lines = Debug lines, which show the search at work, are left out. The first is line { NUMBER($line, useGrouping: 0) }.
note-crashed = Line { NUMBER($line, useGrouping: 0) } reports a crash.
note-skipped = Labels and other text are skipped.
note-skipped-data = Labels and other text are skipped, and line { NUMBER($line, useGrouping: 0) } is the first of them with numbers or queens.
note-other-total = The text states a total of { $total }, but lists { $boards }.
