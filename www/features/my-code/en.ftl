## Follow my program: the box, and running its text

program-intro = Paste your own program, and press Run.
    .rest = You will see its search on the board, and the step where it goes wrong.
program-ready = Press Run to follow this with n = { $n }.
    .rest = If the text sets its own n, that one is used.
program-box = Your program
    .placeholder =
        A Python program, as it is

        or the moves that any program printed:
        place 0 0
        place 1 2
        …
program-run = Run
program-as-python = Try it as Python
program-python = In Python: no change is needed
    .how = A LeetCode class will do, or a script that takes n from input(), sys.argv or a constant. It runs in this page and is sent nowhere. The limits are { $seconds } seconds, { $output } characters of output and { $source } of source, and the first { $steps } steps are followed.
program-loading = Loading Python…
program-running = Running your program…
    .size =
        { $n ->
            [none] Reading…
           *[other] Trying n = { $n }…
        }
program-cancelled = Cancelled.
    .rest = Press Run to start again.
program-refused = Not run.
program-empty = The box is empty. Paste a program, or try the example.
program-too-long = The program has { $length } characters, and the limit is { $most }.
language-name =
    { $language ->
        [python] Python
        [java] Java
        [c] C
        [cpp] C++
        [javascript] JavaScript
       *[other] another language
    }
program-language = This looks like a program in { language-name }.
    .rest = The page runs only Python. Add the line below, run the program yourself, and paste what it prints.
program-unavailable = Python could not start.
    .rest =
        { $reason ->
           *[missing] The file python.js is missing: it belongs in the same folder as this page.
            [outdated] The file python.js beside this page is from another version of Queenstep. Copy both files again.
            [policy] The content security policy of this site does not allow it.
            [browser] This browser cannot run it. Try a current Chrome, Edge or Firefox.
        } You can still add the line below, and paste what your program prints.

## Follow my program: the line that makes a program print its moves

print-line = The line to add
    .title = In any language: add one line
    .copy = Copy
    .how = Put it where a queen has passed the test, just before the recursive call. Use your own names for the row and the column, and keep the row first.
    .where =
        if (isSafe(row, col)) {"{"}
            board[row][col] = 'Q';
            { $line }
            solve(row + 1);
    .where-python =
        if is_safe(row, col):
            board[row][col] = "Q"
            { $line }
            solve(row + 1)
    .then = Run your program on a small board, paste its output in the box, and press Run. Other lines of output do no harm.
print-language = Language
    .option =
        { $option ->
           *[java] Java
            [c] C
            [cpp] C++
            [javascript] JavaScript
            [python] Python
        }

## Follow my program: variables and output

program-variables = Variables
    .none = None at this step. They are kept for the first { $most } steps.
program-output = Output
    .none = It printed and returned nothing.
program-returned = Returned: { $value }

## Follow my program: how the text was read

program-correct = Read it differently
    .size = To change n, edit your program.
program-size =
    { $from ->
        [input] n = { $n }, given to input().
        [argv] n = { $n }, given in sys.argv.
        [argument] n = { $n }, passed to { $entry }.
       *[other]
            { $line ->
                [none] n = { $n }, as your program sets it.
               *[other] n = { $n }, as line { $line } sets it.
            }
    }
program-passed = Nothing was found wrong at n = { $passedAt }.
program-reading = { $name }() fills a { queens-line } in each call, counts from { $base }{ trace-way }.
program-cut = Only its first { $steps } steps were followed.
program-flipped = It starts at the last { queens-line }, so the board is drawn and numbered from that end.
trace-on-line = The first difference is on line { $line }.

## Follow my program: verdicts on a Python program

program-at-size = At n = { $n }: { $lead }
program-moment =
    { $hasBoard ->
        [yes] The board is as it stood then.
       *[no] {""}
    }
program-on-line =
    { $line ->
        [none] {""}
       *[other] {" "}on line { $line }
    }
program-endless = Your program was stopped{ program-on-line }.
    .rest =
        { $limit ->
           *[seconds] It ran for { $most } seconds.
            [output] It wrote { $most } characters.
        } Either a loop never ends, or it needs a smaller n. { program-moment }
program-too-slow = Your program was stopped{ program-on-line }, after { $most } seconds.
    .rest = Every move so far is right. To judge all of it, use a smaller n.
program-crashed =
    { $parses ->
       *[yes] Your program crashed{ program-on-line }.
        [no] Python cannot read the text{ program-on-line }.
    }
    .rest = { $error }. { program-moment }
program-earlier = It had parted from the right search before that.
program-no-module = Your program stopped{ program-on-line }: there is no module { $module } here.
    .rest = This page has only Python's standard library. If the name is right, run the program yourself with a print line added, and paste its output.
program-declined = Your program ended{ program-on-line }, before any search.
    .rest = Read its output, and try another n.
program-right =
    { $isSure ->
       *[yes]
            { $fixed ->
                [none] Your program is right.
               *[other] Your program is right for n = { $fixed }.
            }
        [no] Your program's search is right.
    }
program-try-sizes = Some bugs show only at other sizes: change n in your program to try 5 and 6 too.
program-again = It runs several searches, and only the one for n = { $n } is judged.
program-wrong-output = Your search is right, but the answer is not.
program-unfollowed =
    { $answer ->
        [right] The answer is right, but the search could not be followed.
       *[other] The search could not be followed, so only the output is judged.
    }
program-own-way =
    { $answer ->
        [right] The answer is right, but the search is not the usual one.
       *[other] The search is not the usual one, which may or may not be a fault.
    }
program-may-be-meant = If you did not mean that, look there first.
program-off-board = Your program put a queen on { $at }, off the board.
    .rest = Check where its loop and its recursion end.
program-fails-at = The answer shows no fault at n = { $n }, but is wrong at n = { $failsAt }.
program-also-right = Its answer is also right for n = { $sizes }.
program-no-size = The page could not tell which n it uses. If it printed nothing, add a line that calls your function.
program-gives =
    { $gives ->
        [yes] returns
       *[no] prints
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
            { $answer ->
                [wrong] It says only that there is a solution.
               *[other] It rightly says that there is a solution.
            }
        [some]
            { $answer ->
                [right]
                    { $of ->
                        [0] It { program-gives } one valid solution.
                       *[other] It { program-gives } one of the { $of } solutions.
                    }
               *[other] It { program-gives } { $boards } of the { $of } solutions.
            }
        [wrong] What it { program-gives } is wrong for n = { $n }.
        [silent] It prints and returns nothing.
       *[unclear] Its output could not be read, so that is not checked.
    }

## Traces: the first difference from the right search, and its likely cause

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
    .rest = After an undo, the loop must go on to the next square.
trace-unfinished = Your program stopped before { $at }.
    .rest = The right search goes on, and puts a queen there.
trace-out-of-turn = Your program went to { $at }.
    .rest = The right search is not filling that { queens-line } here.
trace-not-placed = Your program took a queen off { $at }.
    .rest = No queen stands there.
trace-overrun = Your program went on to { $at }.
    .rest = The right search stops at its first solution.
trace-pattern-one-line = Every clash is on a { queens-shared }, so that test is probably missing or wrong.
trace-pattern-diagonals = Every clash is on a diagonal, so those tests are probably missing or wrong.
trace-pattern-not-neighbours = No clash is with the previous queen, so the test may not look far enough back.
trace-pattern-first-square = Every missed square is in the first { queens-across }: check where the loop starts.
trace-pattern-last-square = Every missed square is in the last { queens-across }: check where the loop ends.
trace-pattern-last-level = Every missed square is in the last { queens-line }: check the base case.
trace-pattern-early-return = No missed square is ever tested: check whether the loop returns too soon.
trace-pattern-stale-marks = Every missed square is in line with a queen that was taken back, so the undo probably forgets to clear something.

## Traces: titles and captions during playback

trace-own = Your search
trace-partner = The right search
trace-return =
    { $isDifference ->
       *[yes] To the difference
        [no] To where it stopped
    }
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
            [python] The page can run it, and show you its search.
           *[other] With one line added, the page can show you its search.
        }
    .button =
        { $language ->
            [python] Run it
           *[other] Show me the line
        }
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

## Check my answer: what the wrong boards have in common, and the likely cause

check-cause =
    { $probable ->
        [yes] The probable cause: { $cause }
       *[no] One possible cause: { $cause }
    }
# This message is followed by a link whose text is the bug's name.
check-like = Watch a bug of this kind:
symptom-no-boards = Many bugs give an empty answer.
    .cause = marks that are never cleared, or a result that is never returned.
symptom-empty-boards = No board has a queen.
    .cause = the program records the board itself, not a copy, and then takes its queens off.
symptom-equal-boards = All the boards are the same.
    .cause = the program records the board itself, not a copy, and goes on changing it.
symptom-unfinished-boards = No queens clash, but some boards are unfinished.
    .cause = debug lines print the board on the way, or it is recorded before its last queen.
symptom-extra-queens = Some boards have more queens than rows.
    .cause = a queen is not taken off the board when the search goes back.
symptom-all-repeated = Every solution is there, and each is repeated equally often.
    .cause = results are kept from an earlier call, are printed again, or are reached in several orders.
symptom-rising = Every clash is on a rising diagonal.
    .cause = the test of that diagonal, where row + col is equal, is missing or wrong.
symptom-falling = Every clash is on a falling diagonal.
    .cause = the test of that diagonal, where row - col is equal, is missing or wrong.
symptom-column = Every clash is in a column.
    .cause = the test for a queen in the same column is missing or wrong.
symptom-row = Every clash is in a row.
    .cause = the test for a queen in the same row is missing or wrong.
symptom-first-row = Every clash involves the first row.
    .cause = the test's loop leaves out the first queen.
symptom-last-row = Every clash involves the last row.
    .cause = the last queen is not tested, or the test's loop stops short of the last row.
symptom-near-rows = Every clash is between neighbouring rows.
    .cause = the test's loop leaves out the latest queen.
symptom-far-diagonals = Every clash is on a diagonal, and none is between neighbouring rows.
    .cause = the diagonals are tested against the previous row only.
symptom-far-rows = Queens clash in columns and on diagonals, but never in neighbouring rows.
    .cause = undo clears marks that other queens still need, or the test looks at the previous row only.
symptom-diagonals = Every clash is on a diagonal.
    .cause = the tests of the diagonals are missing or wrong.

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
