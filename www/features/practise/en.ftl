## The names of the activities

activity = Activities
activity-predict = Predict
activity-dry-run = Dry run by hand
activity-puzzle = Puzzle
activity-bug = Find the bug

## Predict

predict-right = Right.
predict-wrong = Not quite.
predict-again = Try again.
predict-backtracks = The search backtracks.
predict-returns-too = That call returns too.
predict-nothing-left = Nothing is left to predict: start again.
predict-backtrack = Backtrack
predict-finish = Finish
predict-finished = Finished early.
    .rest = Read your summary, then carry on or start again.
predict-carry-on = Carry on
predict-restart = Start again
predict-summary = Summary
predict-score = { $firstTime } of { $answered } right first time
predict-no-errors = No wrong answers.

## Predict: looking at the answers that a link holds

review-wrong =
    Wrong answer { $number } of { $count }: { $at ->
        [none]
            { $resumes ->
                [yes] said that the loop had run out.
               *[no] chose to backtrack.
            }
       *[other] picked { $at }.
    }
review-no-wrong =
    { $count ->
        [0] No question was answered.
       *[other] Every answer was right.
    }
    .rest =
        { $isDone ->
            [yes] They reach the end of the search.
           *[no] The search is shown at the first question that was left.
        }
review-leave = Answer it myself
review-previous = Previous wrong answer
review-next = Next wrong answer

## Predict for queens. A `slip-` message explains a wrong answer, and its `.name` is its line in the summary.

queens-ask =
    { $level ->
        [none] What happens next?
       *[other] What happens in { queens-line } { $level }?
    } Pick the square that gets the next queen, or Backtrack.
queens-none-left = It has no { queens-across } left
queens-ask-resume = Which { queens-line } resumes? Pick the square that it tries next, safe or not, or press “{ queens-none-left }”.
queens-slip-unsafe =
    { $blocked ->
        [yes] { $at } is blocked.
       *[no] { $reason }
    }{ $resumes ->
        [yes] {" "}This method's loop leaves it out.
       *[no] {""}
    }
    .name =
        { $blocked ->
            [yes] Chose a blocked square
           *[no] Chose an attacked square
        }
queens-slip-skipped =
    { $resumes ->
        [yes] That jumps over { $at }, which the loop has yet to try.
       *[no]
            { $tests ->
                [board] That skips { $at }, which comes first: brute force tests nothing yet.
               *[other] That skips { $at }, which is safe and comes first.
            }
    }
    .name = Skipped a square that comes first
queens-slip-tried = { $at } has been tried already, and a loop never goes back.
    .name = Chose a square that was already tried
queens-slip-level-taken = { queens-Line } { $level } has a queen already, at { $at }. She stays until the search backtracks.
    .name = Chose a { queens-line } that has a queen
queens-slip-wrong-level =
    { $method ->
        [mrv] { queens-Line } { $level } is not next. This method takes the { queens-line } with the fewest free squares, and the first of equals.
       *[other] { queens-Line } { $level } is not next. The search fills the empty { queens-line }s in order.
    }
    .name = Chose the wrong { queens-line } to fill
queens-slip-hopeless = { queens-Line } { $level } has no free square left, and this method looks ahead.
    .name = Missed a dead end ahead
queens-slip-too-soon =
    { $resumes ->
        [yes] { queens-Line } { $level } still has a square to try.
       *[no]
            { $tests ->
                [board] { queens-Line } { $level } still has a square to try.
               *[other] { queens-Line } { $level } still has a safe square.
            }
    }
    .name = Gave up on a { queens-line } too soon
queens-slip-wrong-call = Calls return one at a time: the loop that resumes is the one that placed the latest queen.
    .name = Resumed in the wrong { queens-line }
queens-slip-restart = The loop does not go back or start again: it goes on after { $at }.
    .name = Started a loop again, when it goes on

## Predict for any problem. The message `any-ID` is used when a problem has no `PROBLEM-ID` of its own.

any-ask =
    { $where ->
        [none] What happens next? Pick the next { $choiceNoun } that is placed, or Backtrack.
       *[other] What happens at { $where }? Pick the { $choiceNoun } that it gets, or Backtrack.
    }
any-none-left = It has no { $choiceNoun } left
any-ask-resume = Which { $levelNoun } resumes? Pick the { $choiceNoun } that it tries next, safe or not, or press “{ any-none-left }”.
any-slip-unsafe = { $LevelNoun } { $level } cannot have { $at }. { $reason }
    .name = Made a choice that is not safe
any-slip-skipped =
    { $resumes ->
        [yes] That jumps over { $at }, which the loop has yet to try.
       *[no] That skips { $at }, which is safe and comes first.
    }
    .name = Skipped a safe { $choiceNoun } that comes first
any-slip-tried = { $LevelNoun } { $level } has tried { $at } already, and a loop never goes back.
    .name = Made a choice that was already tried
any-slip-level-taken = { $LevelNoun } { $level } has { $at } already. It stays so until the search backtracks.
    .name = Chose a decided { $levelNoun }
any-slip-wrong-level = { $LevelNoun } { $level } is not next. The search takes the { $levelsNoun } in order.
    .name = Chose the wrong { $levelNoun }
any-slip-too-soon =
    { $resumes ->
        [yes] { $LevelNoun } { $level } has not tried all its { $choicesNoun }.
       *[no] { $LevelNoun } { $level } still has a safe { $choiceNoun }.
    }
    .name = Gave up too soon
any-slip-wrong-call = Calls return one at a time: the loop that resumes is the one that made the latest choice.
    .name = Resumed at the wrong { $levelNoun }
any-slip-hopeless = No choice is left there.
    .name = Missed a dead end ahead
any-slip-restart = The loop does not go back or start again: it goes on after { $at }.
    .name = Started a loop again, when it goes on

## The dry run by hand: making moves

hand = Way to do it
hand-marked = Marked
hand-free = Free
hand-typed = Type or paste
hand-order =
    { $by ->
       *[row] from left to right
        [rank] from left to right
        [column] from top to bottom
        [file] from top to bottom
    }
hand-extent =
    { $stop ->
       *[all] through all solutions.
        [first] up to the first solution.
    }
queens-hand-start = Do the dry run for { queens-noun },
    .rest = { hand-extent } Go { hand-order }, and pick only squares that get a queen.
queens-hand-start-free = Try squares in any order.
    .rest = The page says whether each is safe, and writes the dry run.
hand-goal =
    { $stop ->
       *[all] Goal: all solutions.
        [first] Goal: the first solution.
    } { $blocks ->
        [0] No hints until the end.
       *[other] A black square takes no queen, and stops no attack.
    }
queens-hand-ask =
    { $level ->
        [none]
            { $free ->
                [yes] Backtrack to go on.
               *[no]
                    { $stop ->
                       *[all] The board is full. Backtrack to look for more.
                        [first] The board is full. If it is a solution, you are done. If not, Backtrack.
                    }
            }
       *[other]
            { $free ->
                [yes] Try a square of { queens-line } { $level }
               *[no] Pick the next queen's square in { queens-line } { $level }
            }{ $canUndo ->
                [yes] , or Backtrack.
               *[no] .
            }
    }
hand-made = { $move }.
hand-refused = No move.
queens-hand-other-level =
    { $level ->
        [none] No { queens-line } is open. Backtrack takes the latest queen off.
       *[other] This call fills { queens-line } { $level }. To go back to an earlier one, press Backtrack.
    }
hand-take-back = Take back
hand-carry-on = Change my moves
hand-until-first = Mark up to the first solution
hand-table = Your dry run
    .empty = Each move adds a row here.
hand-backtrack = backtrack
queens-hand-task = Make these moves in turn: { $tries }. Draw the tree, and write whether each square is safe.

## The dry run by hand: marks and wrong moves

hand-mark = Mark
    .value =
        { $isWrong ->
            [yes] wrong
           *[no] right
        }
hand-right =
    { $right ->
        [0]
            Right: this search { $problem ->
                [queens] places no queen
               *[other] makes no choice
            }.
        [one] 1 of 1 moves right.
       *[other] All { $right } moves are right.
    }
    .rest =
        { $stop ->
           *[all] That is the whole search.
            [first] That is where the search stops.
        }
hand-right-so-far =
    { $right ->
        [0] No moves yet.
        [one] Your first move is right.
       *[other] All { $right } moves so far are right.
    }
    .rest =
        { $missing ->
            [none] Too many to count are still to come.
            [one] 1 is still to come.
           *[other] { $missing } are still to come.
        }
hand-mark-so-far = Mark so far: { $right } of { $total }.
hand-from = It is marked as the search from { $at } on.
hand-score =
    { $missing ->
        [none] { $right } of your { $total } moves right, with too many to count still to come.
       *[other] { $right } of { $total } moves right.
    }
hand-lost-wrong = { $count } wrong.
hand-lost-saved = { $count } missed because of a wrong move.
hand-lost-missing = { $count } still to come.
hand-difference =
    { $number ->
        [one] First difference
       *[other] Difference { $number }
    }{ $line ->
        [none] :
       *[other] , on line { NUMBER($line, useGrouping: 0) }:
    }
hand-moves = Your move and the right one
hand-own-move = Your move
hand-right-move = The right move
hand-so-far = Your moves so far
hand-next-move = The next move
queens-hand-move =
    { $act ->
        [place] Place { $at }
        [reject] Reject { $at }
        [undo] Undo { $at }
       *[none] None: the search is over
    }
queens-hand-unmade =
    { $cause ->
        [unfinished] You stopped here
        [not-placed] Undo { $at }
       *[other] On to { $at }
    }
hand-previous = Previous difference
hand-next = Next difference
# Each `queens-wrong-` message follows `hand-difference`, except `queens-wrong-unfinished`, which stands alone. Its
# `.name` is its line in a homework's list of the commonest errors.
queens-wrong-attacked = you placed { $at }. { $reason }
    .name = Placed a queen on a square that is not safe
queens-wrong-skipped = you placed { $made }, but { $at } is safe and comes first.
    .name = Skipped a safe square
queens-wrong-too-soon = you took { $made } off, but { $at } is safe and has not been tried.
    .name = Backtracked too soon
queens-wrong-rejected = you passed over { $at }, which is safe.
    .name = Rejected a safe square
queens-wrong-repeated = you tried { $at } again. After an undo, the loop goes on to the next square.
    .name = Tried a square again after its undo
queens-wrong-out-of-turn = you went to { $at }, but the search is not filling that { queens-line } here.
    .name = Filled a line out of turn
queens-wrong-not-placed = you took a queen off { $at }, where none stands.
    .name = Took off a queen that was not there
queens-wrong-overrun = you went on after the first solution, where this search stops.
    .name = Went on after the first solution
queens-wrong-unfinished =
    After your last move, the search { $act ->
       *[place] places a queen on
        [reject] rejects
        [undo] takes the queen off
    } { $at }.
    .name = Did not finish

## The dry run by hand: typed or pasted

typed-intro = Type or paste your dry run.
    .rest = Rows from a spreadsheet, a Markdown table and sentences all do. Each move needs a square, and a word such as place or undo.
typed-box = Your dry run
    .placeholder =
        Place (0, 0).
        Reject (1, 0) and (1, 1). Place (1, 2).
        No safe square in row 2: undo (1, 2).
        …
typed-unmarked = Not marked.
typed-too-long = A dry run is marked up to { $most } moves. “Check my answer” finds the first difference in a longer one.
typed-source = This is a program. “My code” can follow it.

## The dry run by hand for any problem. $at and $made are choices, worded by the problem's message `pick`. $where is a
## level, worded by its message `level`.

any-hand-start = Do the dry run for { $subject },
    .rest = { hand-extent } Try the { $choicesNoun } in order. { $rule }
any-hand-start-free = Try choices in any order.
    .rest = The page says whether each is safe, and writes the dry run.
any-hand-ask =
    { $where ->
        [none]
            { $free ->
                [yes] Backtrack to go on.
               *[no]
                    { $stop ->
                       *[all] Nothing is left to decide. Backtrack to look for more.
                        [first] Nothing is left to decide. If this is a solution, you are done. If not, Backtrack.
                    }
            }
       *[other]
            { $free ->
                [yes] Try a choice for { $where }
               *[no] Pick the next choice for { $where }
            }{ $canUndo ->
                [yes] , or Backtrack.
               *[no] .
            }
    }
any-hand-other-level =
    { $where ->
        [none] This call has nothing to decide. Backtrack takes the latest choice back.
       *[other] This call decides { $where }. Only Backtrack, or a choice there, leads to another.
    }
any-hand-task = Make these moves in turn: { $tries }. Draw the tree, and write whether each choice is safe.
any-hand-move =
    { $act ->
        [place] Choose { $at }
        [reject] Reject { $at }
        [undo] Undo { $at }
       *[none] None: the search is over
    }
any-hand-unmade =
    { $cause ->
        [unfinished] You stopped here
       *[other] On to { $at }
    }
any-wrong-attacked = you chose { $at }. { $reason }
any-wrong-skipped = you chose { $made }, but { $at } is safe and comes first.
any-wrong-too-soon = you took back { $made }, but { $at } is safe and has not been tried.
any-wrong-rejected = you passed over { $at }, which is safe.
any-wrong-repeated = you chose { $at } again. After an undo, the loop goes on to the next choice.
any-wrong-out-of-turn = you went on to { $at }, but the call has its solution and returns.
any-wrong-not-placed = you took back { $at }, which was not chosen.
any-wrong-overrun = you went on after the first solution, where this search stops.
any-wrong-unfinished =
    After your last move, the search { $act ->
       *[place] chooses
        [reject] rejects
        [undo] undoes
    } { $at }.

## Predict: what some problems say in their own way

colouring-slip-unsafe =
    .name = Chose a neighbour's colour
subset-sum-ask =
    { $level ->
        [none] What happens next? Pick the next choice that is made, or Backtrack.
       *[other] What happens to value { $level }? Pick Take or Leave beside it, or Backtrack.
    }
subset-sum-slip-unsafe = The search rejects { $at }. { $reason }
    .name =
        { $cause ->
           *[over] Went over the target
            [short] Missed that the later items fall short
            [overshoot] Missed that the smallest later item overshoots
        }
subset-sum-slip-skipped =
    .name = Left an item before trying to take it
subset-sum-slip-tried = The search has tried { $at } already, and a loop never goes back.
    .name = Made a choice that was already tried
subset-sum-slip-level-taken = Value { $item } is decided already. It stays so until the search backtracks.
    .name = Chose an item that is decided
subset-sum-slip-wrong-level = Value { $item } is not next. The search takes the items in order, and returns once the sum is the target.
    .name = Chose the wrong item to decide
permutations-slip-unsafe =
    .name =
        { $cause ->
           *[used] Chose an item that is in use
            [repeat] Chose the later of two equal items
        }

## Puzzle

tool = Picking a square
tool-queen = Places a queen
    .how = Pick a square to place a queen, and again to take her back.
tool-block = Blocks it
    .how = Pick a square to block it, and again to free it.
lines = Mark attacked squares
quiet = Hide the count
puzzle-goal = Place { queens-noun }
    .rest =
        { $placed ->
            [0] so that no two share a row, column or diagonal.
           *[other] so that no two share a row, column or diagonal. { $left } to go.
        }
puzzle-take-back = Take a queen back.
puzzle-hopeless = This puzzle has no solution: choose another, or leave it.
puzzle-undo = Undo
puzzle-watch = Watch the search finish from here
puzzle-restart = Take my queens off
puzzle-empty = Empty the board
puzzle-leave = Leave this puzzle
puzzle-fix = Make my queens given
puzzle-bad-number = A puzzle's number must be a whole number up to { $most }, not "{ $typed }".
puzzle-none = There is no puzzle for n = { $n }: that board has no solution. Choose another size.
puzzle-so-far = Counting: { $count } so far
puzzle-given = The queen at { $at } is given.
    .rest = She is part of the puzzle.
puzzle-blocked = { $at } is blocked.
    .rest = No queen may stand there.
puzzle-set-block = { $at } is blocked.
    .rest = That is part of the puzzle.
puzzle-mend-first = Mend the clash first.
    .rest = A search starts only from queens that do not attack.
puzzle-solved = Solved.
    .rest = { queens-noun }, and none attacks another.
puzzle-clash = Clash.
puzzle-dead-end = No clash, but it cannot be completed.
    .rest =
        { $stuck ->
            [yes] No free square is left.
           *[no] {""}
        }
puzzle-counting =
    { $count ->
        [0] No clash.
       *[other] It can be completed.
    }
    .rest = Counting the completions…
puzzle-completions =
    { $exact ->
        [yes]
            { $count ->
                [one] 1 completion remains.
               *[other] { $count } completions remain.
            }
       *[no]
            { $count ->
                [one] At least 1 completion remains.
               *[other] At least { $count } completions remain.
            }
    }
    .rest =
        { $exact ->
            [yes] {""}
           *[no] The count stopped before its end.
        }
puzzle-unknown = No clash.
    .rest = The search stopped before it could tell whether a completion exists.
hint = Hint
hint-none = No hint is known for this board so far.
hint-hopeless = Hint: no queen of yours is to blame. This puzzle has no solution.
hint-place = Hint: a queen at { $at } leads to a solution.
hint-remove = Hint: it went wrong at { $at }. Before that queen, the board could be completed.
hint-clash = Hint: take back the queen at { $at }.
published = Puzzles to try
published-nauck = Two queens given
    .note = Nauck, 1850 (CSPLib problem 079)
published-cses = Four squares blocked
    .note = The sample of CSES problem 1624
published-uva = A queen in the corner
    .note = The sample of UVa problem 750
published-trap = A dead end
    .note = No clash, yet no room for the last queen
random = Puzzles of { $n }×{ $n } with exactly one completion
    .another = Random puzzle
    .number = or number
    .open = Open

## Find the bug

mistake-no-undo = Marks never cleared
    .fault = Undo lifts the queen, but her column and diagonals stay marked after the call returns.
mistake-no-offset = Diagonal index without its offset
    .fault = Without + n - 1, row - col can be negative. Python hides this: it counts a negative index from the end.
mistake-cells = Looping over cells, not rows
    .fault = The loop goes on from the next cell, and nothing tests the row, so queens can share one.
mistake-live-board = Recording the live board
    .fault = It records the board itself, not a copy, so every later move changes the recorded boards.
mistake-one-diagonal = Only one diagonal tested
    .fault = The test reads the column and row + col, but never the falling diagonal, row - col.
mistake-previous-row-only = Only the previous row tested
    .fault = Diagonals are tested against the previous row only, but a queen attacks from any distance.
mistake-shared-flags = Shared attack flags
    .fault = Undo clears every flag of its queen, even on squares that another queen still attacks.
bug-taken-out = The deliberate bug was taken out: this activity uses the right program.
bug-intro = Each program has one classic bug.
    .rest = Run it beside the right one, and find the faulty line.
bug = Choose a program
    .option = Bug { $option }
mistake = Or study a bug by name
bug-plain = These programs use three arrays, by row, on an empty board of n up to { $most }. Choosing one sets that up, with n = { $n }, or more if the bug needs it.
bug-faulty = Faulty program
bug-right = Right program
bug-crosses = Crosses mark the squares that its test would reject.
bug-crash = Index { $index } is outside an array. Java would crash here, but Python hides it.
bug-strict = This program is run as strictly as Java would run it. Python hides its bug, and gets the right answer.
bug-grown = A board of n = { $from } hides this bug, so it opens with n = { $to }.
bug-recorded =
    { $last ->
        [none] Recorded: { $count }
       *[other] Recorded: { $count } ({ $last } by the end)
    }
bug-valid = valid
bug-invalid = wrong
bug-lines = The faulty lines
bug-mended = The right program has:
bug-listing = The faulty program's code
bug-ask = Step through, then pick the faulty line in the code.
bug-jump = Jump to the first difference
bug-show = Show the faulty line
bug-hide = Hide the faulty line
bug-others = Other bugs
bug-output-right = At n = { $n } its output happens to be right.
bug-larger =
    { $size ->
        [none] Search for all solutions
       *[other] Try n = { $size }
    }
bug-found = Found it.
    .rest = { $name }.
bug-inside = Right place.
    .rest = Now pick the faulty line inside { $helper }().
bug-look = Look at what goes wrong at the first difference, and try again.
bug-show-first = This search hides the bug: press “{ $button }” to see it.
bug-not-there = Not that line.
    .rest = The fault is not in “{ $line }”. { $advice }
bug-records =
    { $mistake ->
        [live-board] {" "}The moves are the same: compare the recorded boards.
       *[other] {""}
    }
bug-compare = { $title }.
    .rest =
        { $when ->
            [never] At n = { $n } the two programs never differ.
           *[later] So far the two programs agree.
            [now] Here they first differ.{ bug-records }
            [earlier] They first differed at step { $difference }.{ bug-records }
        }

## Pasted text: the box and its file

checking = Checking…
check-file = Choose a file
check-clear = Clear
check-long = The box holds all { $length } characters, but shows only the start. To change them, paste again or press Clear.
check-file-too-large = { $name } is too large: the limit is { $most } characters.
check-file-empty = { $name } is empty.
check-unreadable = { $name } could not be read.
garbled = Not marked.
    .rest =
        Line { $line } has a character (�) that could not be read as { $encoding }. { $isFile ->
            [yes] Choose the file's encoding in the menu.
           *[no] Type it again, or choose the original file and then its encoding.
        }
encoding = Encoding of the file

## Pasted text: the menus that overrule how it is read

read = How to read it
read-n = Size (n)
read-base = Count from (base)
read-by = One number for each
read-star = A star (*) means
read-fills = Each call fills a
read-stop = It looks for
read-entry = Start by calling
read-value =
    { $value ->
        [row] row
        [column] column
        [queen] queen
        [blocked] blocked
        [empty] empty
        [first] the first solution
        [all] all solutions
       *[other] { $value }
    }
read-setup =
    { $value ->
        [none] From setup
       *[other] Setup: { read-value }
    }
read-auto =
    { $value ->
        [none] Auto
       *[other] Auto: { read-value }
    }

## Pasted text: what it was read as, as a whole and line by line

trace-way =
    { $order ->
        [backward] , tries squares from last to first,
        [any] , tries squares in an order of its own,
       *[forward] {""}
    } and { $stop ->
        [first] looks for the first solution
        [none] reaches no solution
       *[all] looks for all solutions
    }
trace-reading =
    Read as the moves of a search with n = { $n } that fills one { queens-line } at a time, { $chess ->
        [yes] names chess squares
       *[no] counts from { $base }
    }{ trace-way }.
trace-chess-start = The search starts at the top left, on a{ $n }.
check-crashed =
    { $sourceLine ->
        [none] The program crashed.
       *[other] The program crashed at its line { NUMBER($sourceLine, useGrouping: 0) }.
    }
    .rest = There is no whole answer to check.
line-readings = What each line was read as
# $kind is what the whole text was read as. While the page asks about one line, it may yet ask about this one.
line-passed =
    { $kind ->
        [answer] nothing to check
        [question] not marked
       *[other] no move to mark
    }
line-context = no move to mark
line-unread = not understood
line-board = board
line-count = count
line-crash = crash report
line-expected = the judge’s answer

## Pasted text: what the page asks before it gives a mark

# $offered and $own are lists of the `setup-` messages.
offer = No mark yet.
    .rest = Your text fits another setup: { $offered }. The page is set to { $own }.
    .accept = Switch to { $offered }
    .decline = Mark it as the page is set
setup-n = n = { $value }
setup-base = counting from { $value }
setup-chess =
    { $value ->
        [yes] chess squares
       *[no] numbered squares
    }
setup-by =
    { $value ->
       *[row] filling rows
        [column] filling columns
    }
setup-stop =
    { $value ->
        [first] stopping at the first solution
       *[all] finding all solutions
    }
setup-order =
    { $value ->
       *[forward] loops from first to last
        [backward] loops from last to first
    }
setup-empty =
    { $value ->
        [yes] an empty board
       *[no] a board with given queens or blocked squares
    }
unread = No mark yet: line { NUMBER($line, useGrouping: 0) } is not understood.
    .rest =
        { $hasSquare ->
            [yes] Say what it means, or pass over it.
           *[no] Reword it, or pass over it.
        }
    .line = Line { NUMBER($line, useGrouping: 0) }:
    .squares = these { $count } squares
    .alike =
        { $alike ->
            [one] Also for the 1 other line with these words
           *[other] Also for the { $alike } other lines with these words
        }
    .pass = Pass over it
unread-answer = No mark yet: line { NUMBER($line, useGrouping: 0) } seems to give a wrong answer.
    .rest = Mend it, or pass over it if it is not your answer.
ask-again = Ask me again

## Pasted text: why a trace is refused

error-trace-no-moves = No line has a square and a word such as place, undo or reject.
error-trace-too-many-moves = A trace may have at most { $most } moves. Use a smaller n.
error-trace-broken-row = Line { $line }: this placement's row or column is not a whole number.
error-trace-unread-line = Line { $line } names a square, and is not understood.
error-trace-off-board = Line { $line }: { $square } is off the board, which runs from { $first } to { $last }.

## Pasted text: why an answer is refused

error-text-too-long = That text has { $length } characters, and the limit is { $most }.
error-text-too-many-boards = The text holds too much to read: the limit is { $most } boards.
error-text-too-many-queens = The text holds too much to read: the limit is { $most } queens and blocked squares.
error-text-too-many-rows = The text holds too much to read: the limit is { $most } rows, vectors, pairs and chess squares.
error-text-too-many-cells = The text holds too much to read: the limit is { $most } squares and numbers.
error-text-too-many-entries = Line { NUMBER($line, useGrouping: 0) } holds too much to read: the limit is { $most } entries in one run.
error-text-row-too-long = Line { NUMBER($line, useGrouping: 0) } has a row too long for any board: the limit is { $most } entries.
error-text-grid-too-wide = Line { NUMBER($line, useGrouping: 0) } has { $width } squares, but a row has at most { $most }.
error-text-board-too-large = Line { NUMBER($line, useGrouping: 0) } needs a board of size { $n }, but the largest is { $most }.
error-text-list-too-large = A list can be checked up to n = { $most }, not at n = { $n }.
error-text-bad-size = “Size (n)” must be a whole number from 1 to { $most }, not { $n }.
error-text-bad-base = “Count from (base)” must be 0 or 1, not { $value }.
error-text-no-board = No board found. Write rows such as .Q.. on lines of their own, or columns such as 2 4 1 3.
error-text-program = This is a program, not its output.
error-text-crashed = The program crashed.
error-text-two-sizes =
    The text has boards of two sizes: { $n }×{ $n }, and on line { NUMBER($line, useGrouping: 0) }, { $otherN }×{ $otherN }. { $inOneList ->
        [yes] One list holds both, so results may be kept between calls. Start each call with an empty list.
       *[no] Paste one size at a time.
    }
error-text-empty-list = The list is empty. Choose its size under “Size (n)”.
error-text-empty-boards = Line { NUMBER($line, useGrouping: 0) } has only empty boards. Choose their size under “Size (n)”.
error-text-cut-short = Line { NUMBER($line, useGrouping: 0) } says that the list was cut short. Print all of it.
error-text-notations-differ =
    Line { NUMBER($line, useGrouping: 0) } reads as { $written ->
       *[grid] a grid
        [fen] FEN
        [vector] a vector
        [pairs] pairs
        [chess] chess squares
    } but line { NUMBER($otherLine, useGrouping: 0) } as { $otherWritten ->
       *[grid] a grid
        [fen] FEN
        [vector] a vector
        [pairs] pairs
        [chess] chess squares
    }, and the two lists differ, with { $boards } and { $otherBoards ->
        [one] { $otherBoards } board
       *[other] { $otherBoards } boards
    }. Keep one notation.
error-text-side-by-side = Line { NUMBER($line, useGrouping: 0) } has rows side by side. Put each board below the last.
error-text-unknown-mark = Line { NUMBER($line, useGrouping: 0) } has an unknown mark. Write Q for a queen, and a dot for none.
error-text-unknown-entry = Line { NUMBER($line, useGrouping: 0) } has an entry that is no number, square or known mark.
error-text-not-a-queen = Line { NUMBER($line, useGrouping: 0) } has a piece that is not a queen.
error-text-uneven-line =
    Line { NUMBER($line, useGrouping: 0) } has { $of ->
       *[squares]
            { $length ->
                [one] { $length } square
               *[other] { $length } squares
            }
        [numbers]
            { $length ->
                [one] { $length } number
               *[other] { $length } numbers
            }
    }, but the others have { $usual }.
error-text-uneven-entry =
    Entry { $entry } of line { NUMBER($line, useGrouping: 0) } has { $of ->
       *[squares]
            { $length ->
                [one] { $length } square
               *[other] { $length } squares
            }
        [numbers]
            { $length ->
                [one] { $length } number
               *[other] { $length } numbers
            }
    }, but the others have { $usual }.
error-text-width-differs =
    Line { NUMBER($line, useGrouping: 0) } has { $width ->
        [one] { $width } square
       *[other] { $width } squares
    }, but n is { $n }. Check “Size (n)”.
error-text-no-empty-squares = Line { NUMBER($line, useGrouping: 0) } has a queen but no empty squares. Draw them as dots.
error-text-not-square = Line { NUMBER($line, useGrouping: 0) } starts a board of { $height } by { $width } squares, but a board is square.
error-text-vector-too-long = Line { NUMBER($line, useGrouping: 0) } has { $length } numbers, but n is { $n }.
error-text-number-off-board = Line { NUMBER($line, useGrouping: 0) } has { $number } where a board of size { $n } has only { $base } to { $last }; check “Size (n)” and “Count from (base)”.
error-text-number-out-of-range = Line { NUMBER($line, useGrouping: 0) } has a number that is off the board, since size { $n } has only { $base } to { $last }; check “Size (n)” and “Count from (base)”.
error-text-square-off-board = Line { NUMBER($line, useGrouping: 0) } has { $file }{ $rank }, which is off a board of size { $n }.
error-text-bad-pair = Line { NUMBER($line, useGrouping: 0) } has a pair that is not two numbers.
error-text-square-twice = Line { NUMBER($line, useGrouping: 0) } puts a second queen on the same square.
