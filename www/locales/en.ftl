### Every sentence that the page shows, in Fluent: https://projectfluent.org
###
### A message with a `.rest` is one sentence or more, whose value is the bold start.
### A switch arrives as `yes` or `no`, and a missing value as `none`.

## The language itself

# The locale whose lists this language writes: "a, b and c".
list-style = en-GB
# What stands between two sentences.
sentence-gap = {" "}
list-comma = ,{" "}
list-semicolon = ;{" "}
# A number that is too long to read.
about = ≈{"\u00A0"}{ $digits }{"\u00A0"}×{"\u00A0"}{ $power }

## The frame of the page

name = Queenstep
more = More
cancel = Cancel
close = Close
# For a screen reader, ahead of the value that a menu shows.
menu-purpose = { $purpose }:{" "}
dismiss = Dismiss
browsers = Chrome or Edge 111, Firefox 121 or Safari 16.4, or later
no-wasm = This browser has WebAssembly switched off, and the solver needs it. Switch it on, or use { browsers }.
browser-too-old = The solver could not start. It needs WebAssembly with SIMD: use { browsers }. If you do, this site's content security policy must allow 'wasm-unsafe-eval'.
problem = Problem
setup = Setup
view = Views
view-watch = Watch
view-practise = Practise
view-compare = Compare
view-solutions = Solutions
stop = Search for
stop-all = All solutions
stop-first = First solution
with-stop =
    { $stop ->
        [first] { $name }, first solution
       *[all] { $name }
    }

## Links, and settings that are refused

link-ignored = Ignored { $key }={ $value } in the link: { $why }
link-repeated = The link has that key twice.
link-unknown = The page has no such key.
    .more =
        { $count ->
            [one] Ignored 1 more unknown key.
           *[other] Ignored { $count } more unknown keys.
        }
link-other-problem = That key belongs to another problem.
not-changed = Not changed: { $why }
partly-changed = The book is applied, but not its { $parts }: { $why }
    .part =
        { $key ->
            [method] method
            [by] direction
           *[other] labels
        }
allowed-values =
    { $inList ->
        [yes] It takes a comma-separated list of { $values }.
       *[no] It takes { $values }.
    }
allowed-whole =
    { $inList ->
        [yes] It takes a comma-separated list of whole numbers.
       *[no] It takes a whole number.
    }
allowed-squares = It takes a comma-separated list of squares as row.col, from 0.
allowed-tries = It takes a comma-separated list of squares as row.col, or of choices as level.choice, from 0, with b for a backtrack.
allowed-homework = It is not a whole homework link, or comes from a later version of Queenstep.
allowed-edges = It takes a comma-separated list of edges such as 0.1, with vertices from 0.
allowed-range = It takes two steps, such as 4-9.
no-such-step = There is no step={ NUMBER($step, useGrouping: 0) }: this search ends at step { $last }, which is shown instead.
no-such-solution =
    { $found ->
        [one] There is no solution { $wanted }: this search finds 1 solution.
       *[other] There is no solution { $wanted }: this search finds { $found } solutions.
    }
no-solution-zero = There is no solution 0: solutions are numbered from 1.
error-unexpected = That did not work, for a reason that the page did not foresee. The browser's console has the details.
error-queens-only = That is for queens only.
error-backward-loop = A loop must end at a later step than it starts.
error-try = Move { $number } cannot be made. { $why }
error-too-many-answers = A link holds at most { $most } answers.
error-unknown-answer = Answer { $number } is no choice of this search.
error-bad-size = n must be a whole number from 1 to { $most }, not { $value }.
error-too-large =
    { $what ->
        [brute] n must be at most { $most } for Brute force, not { $n }.
        [mistake] n must be at most { $most } for a program with a bug, not { $n }.
        [count] n must be at most { $most } for counting, not { $n }.
        [solve] n must be at most { $most } for a list of all solutions, not { $n }.
        [symmetry] n must be at most { $most } for grouping by symmetry, not { $n }.
       *[other] n must be at most { $most } for this, not { $n }.
    }
error-off-board =
    { $key ->
        [given] The given queen on [{ $row }, { $col }] is off the board of { $n }×{ $n }.
        [blocked] The blocked square [{ $row }, { $col }] is off the board of { $n }×{ $n }.
       *[queens] The queen on [{ $row }, { $col }] is off the board of { $n }×{ $n }.
    }
error-given-twice = The given queen on { $square } is listed twice.
error-given-clash = The given queens on { $first } and { $second } attack each other. They may share no row, column or diagonal.
error-given-blocked = The given queen on { $square } stands on a blocked square.
error-square-taken = A queen cannot stand on { $square }: that square is taken or blocked.
error-mistake-needs =
    { $need ->
        [arrays] A program with a bug uses the method Three arrays.
        [row] A program with a bug fills the board by row.
       *[empty-board] A program with a bug needs an empty board, with no given queens or blocked squares.
    }
error-mistake-refused = A program with a bug has no list of true solutions. Take the bug out first.
error-bad-vertices = A graph has from 1 to { $most } vertices, not { $value }.
error-bad-colours = A colouring has from 1 to { $most } colours, not { $value }.
error-bad-item-count = This problem takes from 1 to { $most } items, not { $count }.
error-bad-item = An item is a whole number from { $least } to { $most }, not { $value }.
error-bad-target = The target is a whole number from 0 to { $most }, not { $value }.
error-edge-loop = The edge { $vertex }-{ $vertex } is a loop. An edge joins two different vertices.
error-unknown-vertex = There is no vertex { $vertex }: this graph's vertices run from { $first } to { $last }.

## Saved work

storage-unsaved = This browser cannot save your work: its storage is forbidden or full. Keep this tab open, and copy what you need or save your homework’s file.
storage-unreadable = Some saved work is damaged, and could not be opened.
bring-back =
    { $what ->
        [moves] Bring back my moves
        [queens] Bring back my queens
        [score] Bring back my score
        [files] Bring back the files
        [list] Bring back my list
       *[text] Bring back my text
    }
    .files = Adds the files that you removed last.
    .how =
        { $count ->
            [one] What is here now is kept, and another press returns to it.
           *[other] { $count } other versions are kept, and each press shows the next. What is here now is kept too.
        }
garbled = Not marked.
    .rest =
        Line { $line } has a character (�) that could not be read as { $encoding }. { $isFile ->
            [yes] Choose the file's encoding in the menu.
           *[no] Type it again, or choose the original file and then its encoding.
        }
encoding = Encoding of the file
clear-work = Clear saved work
    .what = This removes the moves, scores, pasted text, programs, IDs and class marks that Queenstep keeps in this browser. It cannot be undone. Files that you saved stay, and so does the browser's own history.
    .confirm = Clear it all
    .done = All saved work is cleared.
    .ok = Done

## Match my book

book = Match my book
book-leetcode = LeetCode and interviews
    .note = From 0, by row; nodes show their column
book-horowitz = Horowitz–Sahni
    .note = Permutation tree from 1; killed nodes marked B
book-levitin = Levitin
    .note = From 1; safe placements numbered in order
book-neapolitan = Every tested square (Neapolitan)
    .note = From 1; every test is a numbered node
book-geeksforgeeks = GeeksforGeeks
    .note = From 0, by row; three rays test a square
book-aima = AIMA (Russell and Norvig)
    .note = From 0, by column; nodes show their row
base = Count from
    .option = { $option }
by = Fill by
by-row = Row
by-column = Column
labels = Tree nodes show
labels-choice = Choice
labels-placed = Order placed
labels-tested = Order tested
labels-position = Unpruned position
chess = Chess notation (b4)
boards =
    { $problem ->
        [queens] Small boards as nodes
       *[other] Small pictures as nodes
    }
ghosts = Ghost the pruned subtrees (n ≤ 4)
unfold = Unfold the tree (up to 2,000 nodes)
shown = Show
show-or-hide = Show or hide parts
picture =
    { $problem ->
        [queens] The board
       *[other] The picture
    }
crosses = The tree's crosses
pruning = What pruning rules out

## Watch

press-to-start = Press Step, or →, to begin.
press-to-climb = Step on to watch.
panels =
    { $problem ->
        [queens] Beside the board
       *[other] Beside the picture
    }
panel-stack = Calls
panel-tree = Search tree
panel-state = Safety test
panel-counters = Counters
panel-tabs = Code or dry run
stack-returned = returned
stack-passed = given
stack-count = Count
# Follows an arrow, when a loop has run out.
stack-loop-ends = end
stack-more = { $count } more above
tab-code = Code
tab-table = Dry run
lang = Language
lang-python = Python
lang-java = Java
lang-cpp = C++
lang-javascript = JavaScript
lang-rust = Rust
lang-pseudocode = Pseudocode
program = The program
program-boards = Returns boards
program-count = Only counts
show-python = Show it in Python
column-step = Step
column-number = #
column-choice = Choice
column-action = Action
column-state = State
column-move = Move
column-why = Why, and the state after
table-empty =
    { $detail ->
        [summary] Press Step to add a row, or drag the timeline to add many. As in the books, rejected choices are left out, and a run of undos is one row.
       *[other] Press Step to add a row.
    }
table-copy = Copy
table-copied = Copied
go-to-this-step =
    { $same ->
       *[yes] Go to step { NUMBER($step, useGrouping: 0) }
        [no] Row { NUMBER($number, useGrouping: 0) }: go to step { NUMBER($step, useGrouping: 0) }
    }
earlier = Earlier
later = Later
found =
    { $count ->
        [0] No solution has been found yet.
       *[other]
            { $isAll ->
                [yes] Solutions found
               *[no] Solutions { $first } to { $last } of { $count }
            }
    }
found-title = Solution { $number }
    .rest = , step { $step }
    .how = Solution { $number }: go to step { $step }
title-at-step = { $title }, step { $step }
tree-zoom-in = Zoom in
tree-zoom-out = Zoom out
tree-follow = Follow
# Horowitz and Sahni's mark for a node that the bounding function kills.
tree-killed = B
tree-outcome =
    { $outcome ->
        [solved] : a solution.
        [failed] : a dead end.
       *[other] .
    }
tree-root = The start{ tree-outcome }
tree-open = Click the count to open it, or reach it by keyboard and press +.
tree-too-large = Too large to unfold at once: open one subtree at a time.
tree-folds = A box counts folded tests; green has a solution.
    .open = Click to open.
tree-overview = The whole tree, without its rejections. Green leads to a solution.
legend = Legend
    .marks = The marks
    .terms = The books' words
term-live = Live node
    .meaning = It still has children to try: a node on the blue path.
term-e-node = E-node
    .meaning = The live node that is being expanded: the lowest blue one.
term-dead = Dead node
    .meaning = It is rejected, or all its children are tried: a cross, or a node that is no longer blue.
term-promising = Promising
    .meaning = It passes the test, so it may still lead to a solution. A cross is nonpromising.
term-bounding = Bounding function
    .meaning = The safety test. It kills a node before any child is made.
ruled-out = { $ruledOut } of { $whole }
    .short = ruled out
to-go =
    { $toGo ->
        [none] { solutions-noun }
       *[other]
            { $solutions ->
                [0] { $toGo } to go
               *[other] { solutions-noun }, { $toGo } to go
            }
    }
never-built = never built
by-tests =
    { $tested ->
        [none] {""}
        [one] {" "}by 1 test
       *[other] {" "}by { $tested } tests
    }
# Follows the cause of an undo. $callers more calls return in the same row of the summary.
and-returned =
    and returned{ $result ->
        [none] {""}
       *[other] {" "}{ $result }
    }{ $callers ->
        [0] .
        [one] , and then its caller returned.
       *[other] , and then { $callers } more calls returned.
    }
first-found = Each call in turn returns { $result }. The search stops here.
backtrack = Backtrack.
dead-end = Dead end.
last-step = The last step: { $words }
climb = { $call } returns { $result }.
    .rest =
        The call below it returned { $result }, so it undoes nothing and tries nothing more.{ $isLast ->
            [yes] {" "}That was the outermost call, so the search is over.
           *[no] {""}
        }
solutions-noun =
    { $solutions ->
        [one] 1 solution
       *[other] { $solutions } solutions
    }
found-below =
    { $found ->
        [0] {""}
        [one] , found 1 solution
       *[other] , found { $found } solutions
    }

## Comments in listings. A program names one as `{ID}`.

comment-vertices = vertices
comment-colours = colours
comment-vertices-from-1 = Vertices and colours run from 1.
comment-slots-from-1 = Items and slots run from 1: items[0] is not used.
comment-items-from-1 = Items run from 1: items[0] is not used.
comment-rows-from-1 = Rows and columns run from 1.
comment-lowest-bit = the lowest set bit
comment-in-use = in use
comment-square-bits = one bit for each square
comment-barred = ruled out from the start
comment-no-candidate = not a candidate
comment-unsigned = Subtract col last: a usize cannot go below zero.
comment-total = of the items that are taken
comment-up = up
comment-down = down
comment-left = left
comment-right = right
comment-up-left = up-left
comment-up-right = up-right
comment-down-left = down-left
comment-down-right = down-right
comment-given-there = , since a given queen may stand there

## Playback

playback = Playback
playback-menu = Speed and jumps
start = Start
back = Back
step = Step
play = Play
pause = Pause
step-over = Step over this subtree
next-solution = Next solution
previous-solution = Previous solution
end = End
timeline = Timeline
position-step =
    { $total ->
        [none] Step { $now }
       *[other] Step { $now } of { $total }
    }
position-row = Row { $now } of { $total }
detail = Step by
detail-tests = Every test
detail-moves = Place and undo
detail-summary = Summary
loop = Loop { NUMBER($from, useGrouping: 0) }–{ NUMBER($to, useGrouping: 0) }
    .end = Stop repeating these steps
vote = Pause before each undo, for a vote
speed = Speed
    .option =
        { $option ->
            [max] As fast as it goes
            [0.5] A step every 2 seconds
            [one] 1 step a second
           *[other] { $option } steps a second
        }
go = Go
go-to-step = Go to step
    .refusal = Step must be a whole number, not "{ $typed }".
go-to-solution = Go to solution
    .refusal = Solution must be a whole number, not "{ $typed }".
searching =
    { $steps ->
        [one] Searching: 1 step so far
       *[other] Searching: { $steps } steps so far
    }
indexing = Measuring the timeline

## Queens: words that its sentences share. A line is what one call fills: in chess notation, a rank or a file.

queens-line =
    { $by ->
       *[row] row
        [column] column
        [rank] rank
        [file] file
    }
queens-Line =
    { $by ->
       *[row] Row
        [column] Column
        [rank] Rank
        [file] File
    }
queens-across =
    { $by ->
       *[row] column
        [column] row
        [rank] file
        [file] rank
    }
queens-shared =
    { $line ->
       *[column] column
        [row] row
        [file] file
        [rank] rank
        [sum] rising diagonal
        [diff] falling diagonal
    }
queens-noun =
    { $n ->
        [one] 1 queen
       *[other] { $n } queens
    }
queens-given-noun =
    { $given ->
        [one] 1 given queen
       *[other] { $given } given queens
    }
queens-blocked-noun =
    { $blocks ->
        [one] 1 blocked square
       *[other] { $blocks } blocked squares
    }
queens-extras =
    { $given ->
        [0] { queens-blocked-noun }
       *[other]
            { $blocks ->
                [0] { queens-given-noun }
               *[other] { queens-given-noun } and { queens-blocked-noun }
            }
    }

## Queens: controls and labels

problem-queens = N-Queens
    .note = Place queens so that none attacks another
queens-name =
    { $method ->
        [none] { queens-noun }
       *[other] { queens-noun } · { $method }
    }
size = Board size
    .value = n = { $value }
    .less = Smaller board
    .more = Larger board
method = Method
methods-one-tree = Method: one tree, five safety tests
methods-fewer-tries = The same queens, in fewer tries
methods-other-trees = More pruning, or none
method-arrays = Three arrays
    .note = Three look-ups test a square
method-slope = Compare slopes
    .note = Checks each earlier queen
method-rays = Three rays
    .note = Walks up, up-left and up-right
method-row-scan = Scan earlier rows
    .note = Reads every cell above the queen
method-scan = Scan the board
    .note = Rechecks every queen's lines
method-permutation = Unused columns
    .note = Never tries a column twice
method-bitmask = Bit masks
    .note = Tries free squares only
method-forward = Forward checking
    .note = Gives up when a row runs out
method-mrv = Fewest squares first
    .note = MRV: fills the tightest row next
method-brute = Brute force
    .note = No pruning at all; n up to 8
queens-clear = Clear { queens-extras }
clear-mistake = Take the deliberate bug out
queens-no-letters = Chess notation has letters for n up to { $most }, not { $n }.
queens-picture = Board
queens-square =
    { $state ->
        [given] { $at }, given queen
        [queen] { $at }, queen
        [blocked] { $at }, blocked
        [attacked] { $at }, attacked
       *[none] { $at }, empty
    }
queens-level = { queens-line } { $level }
queens-column = Square
queens-cell = { $at }
queens-pick = { $at }
queens-template =
    .level = A row
    .solved = Every row has a queen
    .choices = Each column, from the left
    .test = A queen holds its column or a diagonal
    .choose = Set the queen down, and mark her three lines
    .undo = The square and its three lines, free again
# Why a row of the dry run is about this square. $after is the loop's column before it.
queens-why =
    { $kind ->
        [undo]
            { $count ->
                [one] latest queen
               *[other] latest { $count } queens
            }
       *[other]
            { $after ->
                [none] first { queens-sort }{ queens-across }
               *[other] next { queens-sort }after { $after }
            }{ $method ->
                [mrv] , tightest { queens-line }
               *[other] {""}
            }
    }
queens-sort =
    { $kind ->
        [place]
            { $tests ->
               *[square]
                    { $mistake ->
                        [none] safe{" "}
                       *[other] passing{" "}
                    }
                [line] free{" "}
                [board] {""}
            }
       *[other]
            { $method ->
                [permutation] unused{" "}
               *[other] {""}
            }
    }
queens-no-listing = There is no { $language } listing for this method with these settings.
queens-counter-tested =
    { $tests ->
       *[square]
            { $count ->
                [one] square tested
               *[other] squares tested
            }
        [line]
            { $count ->
                [one] square tried
               *[other] squares tried
            }
        [board]
            { $count ->
                [one] board checked
               *[other] boards checked
            }
    }
queens-counter-placed =
    { $count ->
        [one] queen placed
       *[other] queens placed
    }
queens-counter-undone = undone
queens-counter-solutions =
    { $mistake ->
        [none]
            { $count ->
                [one] solution
               *[other] solutions
            }
       *[other] recorded
    }
queens-tree = Search tree, one level for each { queens-line }. Arrow keys move, Enter goes to a node's step.
queens-state-note =
    { $state ->
        [arrays] The small line is the state: the lines that are taken after the move. “sum” names a rising diagonal by row + col, and “diff” a falling one by row − col + n − 1.
       *[other] { any-state-note }
    }
queens-dead-end = { queens-Line } { $level } has no safe square.
queens-invitation = Point at any square to see which lines a queen there attacks.
queens-mark-root = The root: no queen is placed yet.
queens-mark-node =
    { $tests ->
        [board] A node is a queen that was placed.
       *[other] A node is a queen that was placed. On the board, crosses mark the squares that she attacks.
    }
queens-mark-path = The blue path holds the queens that are on the board now.
queens-mark-cross =
    { $labels ->
        [position] A B marks a square that was rejected.
       *[other] A cross in the tree is a square that was rejected.
    }
queens-mark-strip = The strip stands for every board with one queen in each { queens-line }. It turns red as they are ruled out.
queens-node =
    { $kind ->
       *[place] { $at } placed at step { $step }{ tree-outcome }
        [reject] { $at } rejected at step { $step }{ tree-outcome }
    }
queens-folded =
    Folded below it: { $placed ->
        [one] 1 queen
       *[other] { $placed } queens
    } placed, { $rejected ->
        [one] 1 square
       *[other] { $rejected } squares
    } rejected, { solutions-noun }.
queens-wedge =
    { $pruned ->
        [one] 1 board
       *[other] { $size } boards
    }
queens-prunes =
    { $ruled ->
       *[no] That prunes { queens-wedge }.
        [yes]
            { $pruned ->
                [one] That rules out 1 full board.
               *[other] That rules out { $size } full boards.
            }
    }
by-unused =
    { $tested ->
        [none] {""}
       *[other] {" "}and used { queens-across }s
    }
queens-ruled-out =
    boards ruled out{ $tests ->
       *[square]
            { by-tests }{ $method ->
                [permutation] { by-unused }
               *[other] {""}
            }
        [line] {""}
        [board] {""}
    }
queens-no-positions = Unpruned positions are numbered up to n = 8.
queens-no-ghosts = Pruned subtrees are ghosted up to n = 4.

## Queens: each step. `.action` is its cell in the dry run, and `.summary` that in the summary.

queens-start = Place { queens-noun }
    .rest =
        { $n ->
            [1] on a board of one square
           *[other] so that no two share a { queens-line }, { queens-across } or diagonal
        }{ $given ->
            [0]
                { $blocks ->
                    [0] .
                   *[other] , around { queens-extras }.
                }
           *[other] , around { queens-extras }.
        } { $tests ->
            [board] Brute force is backtracking with no pruning: it judges full boards only.
           *[other] Backtracking fills one { queens-line } at a time, and takes a queen back at a dead end.
        }
queens-place = Place { $at }.
    .action = Place
    .summary = Place { $at }
    .rest =
        { $mistake ->
            [none]
                { $method ->
                   *[arrays] No queen attacks it.
                    [slope] Set down and compared with every other queen, it is safe.
                    [rays] No ray from it meets a queen.
                    [row-scan] Set down, it has no attacker in the other { queens-line }s.
                    [scan] Set down, it passes a scan of the whole board.
                    [permutation] Its { queens-across } is unused and its diagonals are free.
                    [bitmask] It is the lowest set bit of free.
                    [forward] It is the next free square of its { queens-line }.
                    [mrv]
                        { $room ->
                            [none] { queens-Line } { $level } had the fewest free squares.
                           *[other] { queens-Line } { $level } had the fewest free squares ({ $room }).
                        }
                    [brute] Nothing is tested yet.
                }
           *[other] The program finds it safe.
        } { $full ->
            [yes] The board is full.
           *[no] The next step is one call deeper.
        }
queens-reject = Reject { $at }.
    .action = Reject: { queens-reject.why }
    .why =
        { $blocked ->
            [yes] blocked
           *[no]
                { $attackers ->
                    [none] wrongly marked
                   *[other] attacked by { $attackers }
                }
        }
    .rest = { $reason }
queens-blocked = The square is blocked.
queens-wrongly-marked = No queen attacks it, yet the program takes it for attacked.
# $more lists the other attackers, each as queens-attacker.
queens-attack =
    { $others ->
        [0] The queen at { $at } shares its { queens-shared }.
        [1] The queen at { $at } shares its { queens-shared } and { $more }.
       *[other] The queen at { $at } shares its { queens-shared }, { $more }.
    }
queens-attacker = { $at } its { queens-shared }
queens-undo = Undo { $undone }.
    .by-hand =
        { $callers ->
            [0] Undo
           *[other] Undo { $undone }
        }
    .summary =
        { $why ->
            [solution] Solution recorded
            [failed] Back from the dead end
           *[no-safe-choice]
                { $known ->
                    [last] No safe square is left
                   *[other] { queens-Line } { $returned } has no safe { queens-across }
                }
        }: undo { $undone }
    .action = Undo: { queens-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
            [failed] dead end
            [no-safe-choice] no safe square below
           *[all-tried] all tried below
        }
    .rest =
        { $known ->
           *[call]
                { $chess ->
                    [yes] { $call }, for { queens-line } { $returned },
                   *[no] { $call }
                }
            [line] The call for { queens-line } { $returned }
            [last] The last call
        } { $why ->
            [solution] recorded a solution
            [failed]
                { $tests ->
                    [board] found a clash
                   *[line] found a { queens-line } with no free square
                }
            [no-safe-choice] found no safe square
           *[all-tried] tried all its squares{ found-below }
        } { and-returned } { $resume ->
            [none]
                { $done ->
                    [yes] { queens-Line } { $level } has no more squares.
                   *[no] { queens-Line } { $level } has no more squares, so its call returns too.
                }
           *[other]
                { $mistake ->
                    [cells] The loop resumes at { $resumeAt }.
                   *[other] { queens-Line } { $level } resumes at { queens-across } { $resume }.
                }
        }
queens-vector =
    { $n ->
        [one] { queens-across } { $options }
       *[other] { queens-across }s { $options }
    }
queens-solution =
    { $mistake ->
        [none] Solution { $solutions }.
       *[other] Board { $solutions } recorded.
    }
    .action = Record solution { $solutions }
    .by-hand = Place: solution { $solutions }
    .summary =
        { $at ->
            [none] Record the board { $vector }
           *[other] Place { $at }, and record the board { $vector }
        }
    .rest =
        { $mistake ->
            [none] Every { queens-line } has a queen and none attacks another: { queens-vector }.
           *[other] The program takes { queens-vector } for a solution.
        }
queens-clash = The queens at { $first } and { $second } share a { queens-shared }.
queens-more-clashes = The other clashes are drawn too.
queens-fail = Dead end.
    .action = Dead end: { queens-fail.why }
    .why =
        { $cause ->
            [clash] the queens at { $first } and { $second } share a { queens-shared }
           *[other] { queens-line } { $level } has no free square left
        }
    .rest =
        { $cause ->
            [clash] { queens-clash }
           *[other] { queens-Line } { $level } has no free square left.
        }
queens-fault = Crash at { $at }.
    .action = Crash: index { $index }
    .rest = The test reads diag_diff[{ $index }], outside the array. Python would hide this: it counts a negative index from the end.
queens-ending =
    { $mistake ->
        [none]
            { $solutions ->
                [0]
                    { $tested ->
                        [one] No solution exists: it took 1 square to show that.
                       *[other] No solution exists: it took { $tested } squares to show that.
                    }
               *[other]
                    { $stop ->
                        [first] { first-found }
                       *[all] The search is over, with { solutions-noun }.
                    }
            }
       *[other]
            { $solutions ->
                [one] The program ends with 1 board recorded.
               *[other] The program ends with { $solutions } boards recorded.
            }
    }
queens-vote = Vote: which queen is taken back, and where does the search resume?

## Queens: the state that each method keeps

state-reads = What the safety test reads
state-marks = The lines that are marked as taken
state-array =
    { $set ->
        [none] { $name }: all false
       *[other] { $name }: true at { $set }
    }
state-formulas =
    { $chess ->
        [yes] { $at } = ({ $row }, { $col })
       *[no] { $at }
    }: row + col = { $sum }, row − col + n − 1 = { $diff }
# The State column of the dry run.
held-arrays =
    { $straight ->
        [none] all three arrays clear
       *[other]
            { $by ->
               *[row] columns
                [column] rows
            } { $straight }, sum { $sum }, diff { $diff }
    }
held-board =
    { $queens ->
        [none] empty board
       *[other] Q at { $queens }
    }
held-vector = queens { $vector }
held-domains =
    { $lines ->
        [none] no empty { queens-line }
       *[other] free in { $lines }
    }
held-domain =
    { queens-line } { $level }: { $free ->
        [none] nothing
       *[other] { $free }
    }
state-slope =
    { $count ->
        [one] 1 queen
       *[other] { $count } queens
    } (the dots) compared with the new one: same line, or same diagonal?
state-scan =
    { $count ->
        [one] 1 read
       *[other] { $count } reads
    } of the board (the dots) for this one test. Three arrays need at most 3.
state-no-test = No square is tested in this step.
state-masks = The masks in binary: { queens-across } { $first } is the last bit
state-no-masks = The board is full, so this call reads no mask.
state-domains =
    { $counted ->
        [yes] How many squares are free in each { queens-line }
       *[no] The squares that are free in each { queens-line }
    }
state-domain =
    { $counted ->
        [yes] { $level }:
       *[no] { queens-line } { $level }:
    }
state-ran-out = none
state-no-domains = No empty { queens-line } is left.
state-savings = What pruning saves
state-doomed = { $first } and { $second } clash. Pruning would have stopped there; brute force tries every board below.
state-peaceful = No two queens clash yet, so pruning would go on too.
state-placed-brute = placed by brute force so far
state-placed-pruned = placed in all with pruning

## Queens: Predict. A slip's `.name` is its line in the summary.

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

## Queens: exports

queens-title =
    { queens-noun }, { $method ->
       *[arrays] three arrays
        [slope] compare slopes
        [rays] three rays
        [row-scan] scan earlier rows
        [scan] scan the board
        [permutation] unused columns
        [bitmask] bit masks
        [forward] forward checking
        [mrv] fewest squares first
        [brute] brute force
    }, { title-stop }{ $mistake ->
        [none] {""}
       *[other]
            { $hide ->
                [yes] , a hidden bug
               *[no] , bug { $mistake }
            }
    }
queens-smaller = a smaller n
queens-task =
    Search by { queens-line }, { task-extent }. Draw the tree and write the dry run. { $detail ->
        [summary] { task-steps }
       *[other]
            { $deadEnds ->
                [yes] Each placement, dead end, undo and solution is a step.
               *[no]
                    { $tests ->
                       *[square] { task-steps }
                        [line] Each placement, undo and solution is a step.
                    }
            }
    } There may be room to spare.
# In letters, since any number could be part of the answer.
queens-forms =
    { $chess ->
        [yes] Square is its name.
       *[no] Square is written as (row, column).
    } Choice says why this square comes next. State is { $state ->
       *[arrays] the indices that are set in each of the three arrays
        [slope] the { queens-across } of each { queens-line }’s queen, with _ for none,
        [savings] the { queens-across } of each { queens-line }’s queen, with _ for none,
        [scan] the squares that hold a queen
        [masks] the three masks of the next empty { queens-line }
        [domains] the free squares of each empty { queens-line }
    } after the step.

## Any problem. A message `any-ID` stands in for a problem that has no `PROBLEM-ID`. $where is its message `level`.

any-no-listing = There is no { $language } listing for this problem.
any-move =
    { $kind ->
        [reject] Reject
        [undo] Undo
        [solution] Solution
        [fail] Dead end
        [fault] Crash
       *[place] Place
    }
any-state-note = The small line is the state: what the program holds after the move.
any-dead-end = Nothing is safe for { $where }.
any-invitation = Each press of Step tries one choice, and draws it here.
any-mark-root = The root: nothing is chosen yet.
any-mark-node = A node is a choice that was made.
any-mark-path = The blue path holds the choices that stand now.
any-mark-cross =
    { $labels ->
        [position] A B marks a choice that was rejected.
       *[other] A cross is a choice that was rejected.
    }
any-mark-wedge = The wedge is the subtree that is now never built. That is pruning.
any-mark-diamond = A diamond is a solution, here and on the timeline.
any-mark-strip = The strip stands for every full set of choices. It turns red as they are ruled out.
any-why =
    { $kind ->
        [undo] latest
        [place]
            { $after ->
                [none] first safe
               *[other] next safe
            }
       *[other]
            { $after ->
                [none] first
               *[other] next
            }
    }
any-ending =
    { $stop ->
        [first] { first-found }
       *[all] The search is over, with { solutions-noun }.
    }
any-counter-undone = undone
any-counter-solutions =
    { $count ->
        [one] solution
       *[other] solutions
    }
any-slip-hopeless = No choice is left there.
    .name = Missed a dead end ahead
any-slip-restart = The loop does not go back or start again: it goes on after { $at }.
    .name = Started a loop again, when it goes on

## Any problem, by hand. $at and $made are its message `pick`.

any-undo =
    .by-hand =
        { $callers ->
            [0] Undo
           *[other] Undo the last { $undos } choices
        }
any-solution =
    .by-hand = Solution { $solutions }
any-hand-column = Move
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
any-obstacle-wrong-level = No running call decides its level.
any-obstacle-nothing-to-undo = No choice is left to take back.
any-obstacle-circles = This call has tried twice as many choices as it has. Take moves back, or Backtrack.
any-obstacle-too-many = A dry run by hand has at most { $most } moves.
any-obstacle-unknown = This problem has no such level or choice.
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
        [unfinished] None: you stopped here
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
any-wrong-unfinished = You stopped before the end: the search has yet to reach { $at }.

## The items of subset sum and of permutations

items = Sets to try
    .option = { $option }
items-name =
    { $target ->
        [none] { $items }
       *[other] { $items } → { $target }
    }
items-setup = { $problem }: { $set }
items-count =
    { $count ->
        [one] 1 item
       *[other] { $count } items
    }
items-form = Or type your own
    .items = Items
    .target = Target
    .limits = Up to { $longest } whole numbers, each from { $least } to { $most }. Put commas or spaces between them.
    .submit = Use these
items-not-whole = "{ $typed }" is not a whole number. Write the items as in 3, 5, 1000 or [3 5 1000], with no comma inside a number.
items-no-target =
    The target must be one whole number, such as 15 or 1000{ $typed ->
        [none] .
       *[other] , not "{ $typed }".
    }

## Colouring: controls and labels. In its messages $at is a colour's name, and $option that colour's number.

problem-colouring = Graph colouring
    .note = Colour vertices so that no neighbours match
colouring-setup = Colouring: { $graph }, { colouring-colours }
colours = Number of colours
    .value =
        { $value ->
            [one] 1 colour
           *[other] { $value } colours
        }
    .less = Fewer colours
    .more = More colours
colour-purple = purple
colour-yellow = yellow
colour-teal = teal
colour-pink = pink
colour-brown = brown
colour-grey = grey
colour-lime = lime
colour-orange = orange
graph = Graphs to try
graph-square = Square
graph-diagonal = Square with a diagonal
graph-pentagon = Pentagon
graph-australia = Map of Australia
graph-petersen = Petersen graph
graph-own = Your graph
graph-form = Or type your own
    .vertices = Vertices
    .edges = Edges
    .submit = Draw this graph
    .example =
        { $base ->
           *[0] 0-1, 1-2
            [1] 1-2, 2-3
        }
colouring-no-zero = There is no vertex 0: vertices count from 1. “{ base }” can change that.
colouring-more-vertices =
    { $base ->
       *[0] Raise Vertices, or count from 1 under “{ base }”.
        [1] Raise Vertices.
    }
colouring-not-a-count = Vertices must be a whole number, not "{ $typed }".
colouring-not-an-edge = "{ $typed }" is not an edge. Write each edge as two vertices, such as { $first }-{ $second }, with commas between edges.
colouring-picture = Graph
colouring-join =
    { $held ->
        [none] Click two vertices to join or part them
       *[other] Now click another vertex, or { $held } to cancel
    }
colouring-palette = Pick a colour
colouring-vertex =
    Vertex { $vertex }, { $colour ->
        [none] no colour
       *[other] { $colour }
    }, { $joined ->
        [none] no neighbours
       *[other] joined to { $joined }
    }{ $held ->
        [yes] , picked
       *[no] {""}
    }
colouring-named =
    { $name ->
        [none] { $vertex }
       *[other] { $vertex } ({ $name })
    }
colouring-reads =
    { $vertex ->
        [none] The colours
       *[other] What the safety test reads for vertex { $vertex }
    }
colouring-holders =
    { $count ->
        [0] free
       *[other]
            { $short ->
                [yes] on { $holders }
               *[no]
                    { $count ->
                        [one] on neighbour { $holders }
                       *[other] on neighbours { $holders }
                    }
            }
    }
colouring-level = vertex { $level }
colouring-column = Vertex
colouring-cell = { $vertex }
colouring-pick = { $at } for vertex { $vertex }
colouring-choice = { $at } ({ $option })
colouring-why = { colouring-choice }: { any-why }
colouring-counter-tested =
    { $count ->
        [one] colour tested
       *[other] colours tested
    }
colouring-counter-placed =
    { $count ->
        [one] colour placed
       *[other] colours placed
    }
colouring-tree = Search tree, one level for each vertex. Arrow keys move, Enter goes to a node's step.
colouring-node =
    { $kind ->
       *[place] Vertex { $vertex } coloured { $at } at step { $step }{ tree-outcome }
        [reject] Vertex { $vertex } refused { $at } at step { $step }{ tree-outcome }
    }
colouring-folded =
    Folded below it: { $placed ->
        [one] 1 colour
       *[other] { $placed } colours
    } placed, { $rejected } rejected, { solutions-noun }.
colouring-wedge =
    { $pruned ->
        [one] 1 colouring
       *[other] { $size } colourings
    }
colouring-prunes = That prunes { colouring-wedge }.
colouring-ruled-out = full colourings ruled out{ by-tests }

## Colouring: each step

colouring-vertices =
    { $vertices ->
        [one] 1 vertex
       *[other] { $vertices } vertices
    }
colouring-colours =
    { $colours ->
        [one] 1 colour
       *[other] { $colours } colours
    }
colouring-start = Colour { colouring-vertices } with { colouring-colours }
    .rest = so that no edge joins two of the same colour. Backtracking colours one vertex at a time, and takes a colour back at a dead end.
colouring-place = Colour vertex { $vertex } { $at }.
    .action = Place
    .summary = Place { $at } on vertex { $vertex }
    .rest =
        No neighbour is { $at }. { $full ->
            [yes] Every vertex has a colour.
           *[no] The next step is one call deeper.
        }
colouring-reject = Reject { $at } for vertex { $vertex }.
    .action = Reject: { colouring-reject.why }
    .why =
        { $culprits ->
            [one] used by vertex { $blamed }
           *[other] used by vertices { $blamed }
        }
    .rest = { $reason }
colouring-taken =
    { $count ->
        [one] Its neighbour, vertex { $neighbours }, is { $at } already.
       *[other] Its neighbours, vertices { $neighbours }, are { $at } already.
    }
colouring-undo =
    { $callers ->
        [0] Undo { $at } on vertex { $vertex }.
       *[other] Undo the colours of vertices { $levels }.
    }
    .summary =
        { $why ->
            [solution] Solution recorded
           *[no-safe-choice] Vertex { $returned } has no safe colour
        }: undo { $callers ->
            [0] vertex
           *[other] vertices
        } { $levels }
    .action = Undo: { colouring-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
            [no-safe-choice] no safe colour below
           *[all-tried] all tried below
        }
    .rest =
        { $call } { $why ->
            [solution] recorded a solution
            [no-safe-choice] found no safe colour
           *[all-tried] tried all its colours{ found-below }
        } { and-returned } { $resume ->
            [none]
                { $done ->
                    [yes] Vertex { $level } has no more colours.
                   *[no] Vertex { $level } has no more colours, so its call returns too.
                }
           *[other] Vertex { $level } resumes at { $resumeAt }.
        }
colouring-solution = Solution { $solutions }.
    .action = Record solution { $solutions }
    .summary = Place { $at } on vertex { $vertex }, and record the colouring
    .rest = No edge joins two of the same colour: { $options }.
colouring-ending =
    { $solutions ->
        [0] No colouring with { colouring-colours } exists: it took { $tested } tests to show that.
       *[other] { any-ending }
    }
colouring-vote = Vote: which colour is taken back, and where does the search resume?

## Colouring: Predict

colouring-ask =
    { $level ->
        [none] What happens next? Pick the next colour that is placed, or Backtrack.
       *[other] What happens at vertex { $level }? Pick the colour that it gets, on its band, or Backtrack.
    }
colouring-none-left = It has no colour left
colouring-ask-resume = Which vertex resumes? Pick the colour that it tries next, safe or not, or press “{ colouring-none-left }”.
colouring-slip-unsafe = Vertex { $vertex } cannot be { $at }. { $reason }
    .name = Chose a neighbour's colour
colouring-slip-skipped =
    { $resumes ->
        [yes] That jumps over { $at }, which the loop has yet to try.
       *[no] That skips { $at }, which is safe and comes first.
    }
    .name = Skipped a colour that comes first
colouring-slip-tried = Vertex { $vertex } has tried { $at } already, and a loop never goes back.
    .name = Chose a colour that was already tried
colouring-slip-level-taken = Vertex { $vertex } is { $at } already. It stays so until the search backtracks.
    .name = Chose a vertex that has a colour
colouring-slip-wrong-level = Vertex { $vertex } is not next. The search colours the vertices in order.
    .name = Chose the wrong vertex to colour
colouring-slip-too-soon =
    { $resumes ->
        [yes] Vertex { $vertex } still has a colour to try.
       *[no] Vertex { $vertex } still has a safe colour.
    }
    .name = Gave up on a vertex too soon
colouring-slip-wrong-call = Calls return one at a time: the loop that resumes is the one that placed the latest colour.
    .name = Resumed at the wrong vertex

## Colouring: the template, and by hand

colouring-template =
    .level = A vertex
    .solved = Every vertex has a colour
    .choices = Each colour, in order
    .test = An earlier neighbour has that colour
    .choose = Give the vertex that colour
    .undo = The vertex, uncoloured
colouring-hand-start = Do the dry run for { colouring-vertices } and { colouring-colours },
    .rest = { hand-extent } Try the colours in order, and pick only those that no neighbour has.

## Colouring: exports

colouring-subject = colouring { colouring-vertices } with { colouring-colours }
colouring-title = { colouring-subject }, { title-stop }
colouring-title-by-hand = { colouring-subject }, a dry run by hand
colouring-smaller = a smaller graph
colouring-task =
    { $edges ->
        [none] The graph has no edges.
       *[other] The edges are { $edges }.
    } Take the vertices in order, and the colours too, { task-extent }. Draw the tree and write the dry run. { task-steps } There may be room to spare.
colouring-forms = Vertex is the vertex’s number. Choice is the colour that it tries, and why: { $palette }. State is the number of each vertex’s colour after the step, with _ for none, as [x, y, _, …].

## Subset sum: labels. $item and $level are an item's value, and $take is 1 or 0. Numbers arrive as text.

problem-subset-sum = Subset sum
    .note = Take or leave items to make a target
subset-sum-picture = Sums
subset-sum-sum = sum
subset-sum-remain = remain
subset-sum-target = target { $target }
subset-sum-level = item { $level }
subset-sum-column = Item
subset-sum-cell = { $item }
subset-sum-levels = item
subset-sum-move =
    { $kind ->
        [place] Choose
       *[other] { any-move }
    }
subset-sum-verb =
    { $take ->
        [1] Take
       *[0] Leave
    }
subset-sum-option = { subset-sum-verb } { $item }, item number { $index }
subset-sum-choice =
    { $take ->
        [1] taking { $item }
       *[0] leaving { $item }
    }
subset-sum-edge =
    { $take ->
        [1] with { $item }
       *[0] without { $item }
    }
subset-sum-pick = “{ subset-sum-verb } { $item }”
subset-sum-why = { subset-sum-verb }: { any-why }
subset-sum-reads =
    { $item ->
        [none] The sum is the target
       *[other] What the safety test reads for item { $item }
    }
    .sum = sum so far
    .item = this item
    .remaining = later items together
    .smallest = smallest later item
subset-sum-counter-tested =
    { $count ->
        [one] choice tested
       *[other] choices tested
    }
subset-sum-counter-placed =
    { $count ->
        [one] choice made
       *[other] choices made
    }
subset-sum-tree = Search tree, one level for each item. Arrow keys move, Enter goes to a node's step.
subset-sum-node =
    { $kind ->
       *[place] { subset-sum-verb } { $item } at step { $step }{ tree-outcome }
        [reject] Reject { $at } at step { $step }{ tree-outcome }
    }
subset-sum-folded = Folded below it: { $placed } made, { $rejected } rejected, { solutions-noun }.
subset-sum-wedge =
    { $pruned ->
        [one] 1 subset
       *[other] { $size } subsets
    }
subset-sum-prunes = That prunes { subset-sum-wedge }.
subset-sum-ruled-out = subsets ruled out{ by-tests }

## Subset sum: each step

subset-sum-start = Find the items that add up to { $target }.
    .rest = Backtracking takes or leaves one item at a time, and turns back once the sum cannot come out right.
subset-sum-place = { subset-sum-verb } { $item }.
    .action = { subset-sum-verb }: sum { $sum }
    .summary = { subset-sum-verb } { $item }: sum { $sum }
    .rest =
        The sum is { $sum } of { $target }, { $full ->
            [yes] and every item is decided.
           *[no] with { $remaining } in the items that remain. The next step is one call deeper.
        }
subset-sum-reject = Reject { $at }.
    .action = Reject: { subset-sum-reject.why }
    .why =
        { $cause ->
           *[over] { $sum } is over { $target }
            [short] { $sum } + { $remaining } is under { $target }
            [overshoot] { $sum } + { $smallest } is over { $target }
        }
    .rest = { $reason }
subset-sum-over = The sum would be over the target: { $sum } > { $target }.
subset-sum-short =
    The sum would be { $sum }, and { $isLast ->
        [yes] no item is left to add: { $sum }
       *[no] all later items together fall short: { $sum } + { $remaining }
    } < { $target }.
subset-sum-overshoot = The sum would be { $sum }, and even the smallest later item overshoots: { $sum } + { $smallest } > { $target }.
subset-sum-undo = Undo { $undone }.
    .summary =
        { $why ->
            [solution] Solution recorded
           *[no-safe-choice] Item { $returned } can be neither taken nor left
        }: undo { $undone }
    .action = Undo: { subset-sum-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
            [no-safe-choice] no safe choice below
           *[all-tried] all tried below
        }
    .rest =
        { $call } { $why ->
            [solution] recorded a solution
            [no-safe-choice] could neither take nor leave { $returned }
           *[all-tried] tried both its choices{ found-below }
        } { and-returned } { $resume ->
            [none]
                { $done ->
                    [yes] Item { $level } has no choice left.
                   *[no] Item { $level } has no choice left, so its call returns too.
                }
           *[other] Next, try { $resumeAt }.
        }
subset-sum-solution = Solution { $solutions }.
    .action = Record solution { $solutions }
    .summary =
        { $at ->
            [none] Record the empty subset
           *[other] { subset-sum-verb } { $item }, and record { $terms }
        }
    .rest =
        { $terms ->
            [none] No item is needed to make 0.
           *[other] { $terms } = { $target }.
        }{ $full ->
            [yes] {""}
           *[no] {" "}Any more would be too much, so the rest are left.
        }
subset-sum-ending =
    { $solutions ->
        [0] No subset adds up to { $target }: it took { $tested } tests to show that.
       *[other] { any-ending }
    }
subset-sum-vote = Vote: which choice is taken back next, and where does the search resume?

## Subset sum: Predict, by hand, and exports

subset-sum-template =
    .level = An item
    .solved = The sum is the target
    .choices = Take, then Leave
    .test = The sum is over, or is under and cannot come out right
    .choose = Add the item to the sum, if it is taken
    .undo = The sum before the item
subset-sum-ask =
    { $level ->
        [none] What happens next? Pick the next choice that is made, or Backtrack.
       *[other] What happens at item { $level }? Pick Take or Leave beside it, or Backtrack.
    }
subset-sum-none-left = It has no choice left
subset-sum-ask-resume = Which loop resumes? Pick the choice that it tries next, safe or not, or press “{ subset-sum-none-left }”.
subset-sum-slip-unsafe = The search rejects { $at }. { $reason }
    .name =
        { $cause ->
           *[over] Went over the target
            [short] Missed that the later items fall short
            [overshoot] Missed that the smallest later item overshoots
        }
subset-sum-slip-skipped =
    { $resumes ->
        [yes] That jumps over { $at }, which the loop has yet to try.
       *[no] That skips { $at }, which is safe and comes first.
    }
    .name = Left an item before trying to take it
subset-sum-slip-tried = The search has tried { $at } already, and a loop never goes back.
    .name = Made a choice that was already tried
subset-sum-slip-level-taken = Item { $item } is decided already. It stays so until the search backtracks.
    .name = Chose an item that is decided
subset-sum-slip-wrong-level = Item { $item } is not next. The search takes the items in order, and returns once the sum is the target.
    .name = Chose the wrong item to decide
subset-sum-slip-too-soon =
    { $resumes ->
        [yes] Item { $item } still has a choice to try.
       *[no] Item { $item } still has a safe choice.
    }
    .name = Gave up on an item too soon
subset-sum-slip-wrong-call = Calls return one at a time: the loop that resumes is the one that made the latest choice.
    .name = Resumed at the wrong item
subset-sum-bounds = A choice is rejected if the sum is over the target, or under it while the later items together fall short or the smallest of them overshoots.
subset-sum-hand-start = Do the dry run,
    .rest = { hand-extent } Try Take, then Leave. Skip a sum over the target, and one under it if the later items fall short or the smallest overshoots.
subset-sum-subject = the subsets of { $items } that add up to { $target }
subset-sum-title = { subset-sum-subject }, { title-stop }
subset-sum-title-by-hand = { subset-sum-subject }, a dry run by hand
subset-sum-smaller = fewer items
subset-sum-task = Decide the items in order, and try taking before leaving, { task-extent }. { subset-sum-bounds } Draw the tree and write the dry run. { task-steps } There may be room to spare.
subset-sum-forms = Item is the item’s value. Choice is Take or Leave, and why. State is the choices after the step, with 1 for taken, 0 for left and _ for none, and their sum, as taken [x, y, _, …]; total s.

## Permutations: labels. $at is an item, with a letter if it has an equal, and $level is a slot.

problem-permutations = Permutations
    .note = List every order of some items: LeetCode 46 and 47
permutations-picture = Slots
permutations-pool = Pool
permutations-palette = Pick an item
permutations-level = slot { $level }
permutations-column = Slot
permutations-cell = { $level }
permutations-pick = { $at } for slot { $level }
permutations-why = item { $at }: { any-why }
permutations-reads =
    { $level ->
        [none] The items
       *[other] What the safety test reads for slot { $level }
    }
    .item =
        { $cause ->
            [used] in slot { $blamed }
            [repeat] waits for { $blamed }
            [place] was free
           *[none] free
        }
permutations-counter-tested =
    { $count ->
        [one] item tested
       *[other] items tested
    }
permutations-counter-placed =
    { $count ->
        [one] item placed
       *[other] items placed
    }
permutations-tree = Search tree, one level for each slot. Arrow keys move, Enter goes to a node's step.
permutations-node =
    { $kind ->
       *[place] Slot { $level } gets { $at } at step { $step }{ tree-outcome }
        [reject] Slot { $level } refuses { $at } at step { $step }{ tree-outcome }
    }
permutations-folded = Folded below it: { $placed } placed, { $rejected } rejected, { solutions-noun }.
permutations-wedge =
    { $pruned ->
        [one] 1 sequence
       *[other] { $size } sequences
    }
permutations-prunes = That prunes { permutations-wedge }.
permutations-ruled-out = sequences ruled out{ by-tests }

## Permutations: each step

permutations-start = Put the items in every order.
    .rest =
        Backtracking fills one slot at a time from the pool.{ $repeats ->
            [yes] {" "}Letters tell equal items apart.
           *[no] {""}
        }
permutations-place = Put { $at } in slot { $level }.
    .action = Place
    .summary = Put { $at } in slot { $level }
    .rest =
        It leaves the pool. { $full ->
            [yes] Every slot is filled.
           *[no] The next step is one call deeper.
        }
permutations-reject = Reject { $at } for slot { $level }.
    .action = Reject: { permutations-reject.why }
    .why =
        { $cause ->
           *[used] in slot { $blamed }
            [repeat] the equal { $blamed } is free
        }
    .rest = { $reason }
permutations-barred =
    { $cause ->
       *[used] It is in slot { $blamed } already.
        [repeat] The equal item { $blamed } is still in the pool, and { $at } here would only repeat the orders that { $blamed } gives here.
    }
permutations-undo =
    { $callers ->
        [0] Undo: { $at } goes from slot { $level } back to the pool.
       *[other] Undo: { $undone } go back to the pool.
    }
    .summary =
        { $why ->
            [solution] Solution recorded
           *[other] All tried
        }: undo { $callers ->
            [0] slot
           *[other] slots
        } { $levels }
    .action = Undo: { permutations-undo.why }
    .why =
        { $why ->
            [solution] solution recorded
           *[other] all tried below
        }
    .rest =
        { $call } { $why ->
            [solution] recorded a solution
           *[other] tried all its items{ found-below }
        } { and-returned } { $resume ->
            [none]
                { $done ->
                    [yes] Slot { $level } has no more items.
                   *[no] Slot { $level } has no more items, so its call returns too.
                }
           *[other] Slot { $level } resumes at item { $resumeAt }.
        }
permutations-solution = Solution { $solutions }.
    .action = Record solution { $solutions }
    .summary = Put { $at } in slot { $level }, and record { $vector }
    .rest = The slots hold a new order: { $vector }.
permutations-vote = Vote: which item goes back to the pool next, and where does the search resume?

## Permutations: Predict, by hand, and exports

permutations-template =
    .level = A slot
    .solved = Every slot is filled
    .choices = Each item, in order
    .test = It is in use, or an equal one before it is not
    .choose = Fill the slot, and mark the item used
    .undo = The slot and the pool as they were
permutations-ask =
    { $level ->
        [none] What happens next? Pick the next item that is placed, or Backtrack.
       *[other] What happens at slot { $level }? Pick one of the items beside it, or Backtrack.
    }
permutations-none-left = It has no item left
permutations-ask-resume = Which slot resumes? Pick the item that it tries next, safe or not, or press “{ permutations-none-left }”.
permutations-slip-unsafe = Slot { $level } cannot have { $at }. { $reason }
    .name =
        { $cause ->
           *[used] Chose an item that is in use
            [repeat] Chose the later of two equal items
        }
permutations-slip-skipped =
    { $resumes ->
        [yes] That jumps over { $at }, which the loop has yet to try.
       *[no] That skips { $at }, which is free and comes first.
    }
    .name = Skipped an item that comes first
permutations-slip-tried = Slot { $level } has tried { $at } already, and a loop never goes back.
    .name = Chose an item that was already tried
permutations-slip-level-taken = Slot { $level } holds { $at } already. It stays so until the search backtracks.
    .name = Chose a slot that is filled
permutations-slip-wrong-level = Slot { $level } is not next. The search fills the slots in order.
    .name = Chose the wrong slot to fill
permutations-slip-too-soon =
    { $resumes ->
        [yes] Slot { $level } still has an item to try.
       *[no] Slot { $level } can still take an item.
    }
    .name = Gave up on a slot too soon
permutations-slip-wrong-call = Calls return one at a time: the loop that resumes is the one that placed the latest item.
    .name = Resumed at the wrong slot
permutations-rule =
    Skip an item if it is in use{ $repeats ->
        [yes] , or if an equal one before it is not.
       *[no] .
    }
permutations-hand-start = Do the dry run for the orders of { $items },
    .rest = { hand-extent } Try the items from left to right. { permutations-rule }
permutations-title = the orders of { $items }, { title-stop }
permutations-title-by-hand = the orders of { $items }, a dry run by hand
permutations-smaller = fewer items
permutations-task = Fill the slots in order, and try the items in order, { task-extent }. { permutations-rule } Draw the tree and write the dry run. { task-steps } There may be room to spare.
permutations-forms = Slot is the slot’s number. Choice is the item that it tries, and why. State is what the slots hold after the step, with _ for none, and a 1 for each item in use, as order [x, _, …]; used [1, 0, …].

## Practise

activity = Activities
activity-predict = Predict
activity-dry-run = Dry run by hand
activity-puzzle = Puzzle
activity-bug = Find the bug
activity-program = Follow my program
activity-check = Check my answer
activity-homework = Homework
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

## The dry run by hand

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
queens-hand-column = { queens-column }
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
queens-obstacle-wrong-level = No running call fills its line of the board.
queens-obstacle-nothing-to-undo = No queen is left to take off.
queens-obstacle-circles = This call has tried twice as many squares as it has. Take moves back, or Backtrack.
queens-obstacle-too-many = { any-obstacle-too-many }
queens-obstacle-unknown = It is off the board of { $n }×{ $n }.
hand-take-back = Take back
hand-carry-on = Change my moves
hand-until-first = Mark up to the first solution
hand-table = Your dry run
    .empty = Each move adds a row here.
# The Choice column.
hand-picked = picked
hand-backtrack = backtrack
queens-hand-task = Make these moves in turn: { $tries }. Draw the tree, and write whether each square is safe.
queens-title-by-hand = { queens-noun }, a dry run by hand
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
hand-from = It is marked as the search from { $at } on.
hand-score =
    { $missing ->
        [none] { $right } of your { $total } moves right, with too many to count still to come.
       *[other] { $right } of { $total } moves right.
    }
hand-lost-wrong = { $count } wrong.
hand-lost-saved = { $count } skipped by going wrong.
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
queens-hand-move =
    { $act ->
        [place] Place { $at }
        [reject] Reject { $at }
        [undo] Undo { $at }
       *[none] None: the search is over
    }
queens-hand-unmade =
    { $cause ->
        [unfinished] None: you stopped here
        [not-placed] Undo { $at }
       *[other] On to { $at }
    }
hand-previous = Previous difference
hand-next = Next difference
# Each follows hand-difference, but for the last. Its `.name` is its line among a class's errors.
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
queens-wrong-unfinished = You stopped before the end: the next queen goes on { $at }.
    .name = Did not finish
typed-intro = Type or paste your dry run.
    .rest = Rows from a spreadsheet, a Markdown table and sentences all do. Each move needs a square, and a word such as place or undo.
typed-box = Your dry run
    .placeholder =
        Place (0, 0).
        Reject (1, 0) and (1, 1). Place (1, 2).
        No safe square in row 2: undo (1, 2).
        …
typed-unmarked = Not marked.
typed-too-long = A dry run is marked up to { $most } moves. “{ activity-check }” finds the first difference in a longer one.
typed-source = This is a program. “{ activity-program }” can follow it.

## Homework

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
homework-no-task = A homework needs at least one task.
homework-link = Link for the class
    .copy = Copy link
id-empty = Type an ID first.
id-too-long = An ID has at most { $most } characters, and this one has { $length }.
id-unprintable = That ID has a character that cannot be printed.
id-garbled = That ID has a character (�) that could not be read as UTF-8. Type it again, or copy it from the original.
id-missing = It has no ID in that column.
id-open-quote = A quotation mark is not closed.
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
length = Length
    .measures = Each search has exactly { $moves } moves on { $n }×{ $n }, and there are { $among } different ones. The puzzle is { $puzzleSize }×{ $puzzleSize }.
length-short = Short
length-medium = Medium
length-long = Long
teacher-intro = Homework { homework-set }: one link, with boards for each ID.
teacher-set = Set it
teacher-try = Try it as a student
teacher-new = New homework
teacher-print = Or print it
teacher-sheets = Print sheets
teacher-keys = Print keys
teacher-mark = Mark it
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
computer-question = Is this computer your own?
computer-unknown = Unless it is, the class’s files, marks and list are kept only until this tab closes.
computer-hidden = It holds a class from an earlier visit, which opens when you answer. On a shared computer it moves to this tab, so save the marks before you close it.
computer-own = The class is kept on this computer, for anyone who uses this browser.
computer-shared = The class is kept only until this tab closes, so save the marks first.
computer-is-own = It is my own computer
computer-is-shared = It is a shared computer
class-mark =
    { $right } of { $total }{ $isFinished ->
       *[yes] {""}
        [no] , unfinished
    }
class-not-own = That is not the homework that is set here.
    .open = Set that one
puzzle-error = Left queens that attack each other
# Each follows the name of a file.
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
    .rest = Place { queens-noun } by backtracking, up to the first solution. Fill one { queens-line } at a time, and try its squares { hand-order }. A black square takes no queen, and stops no attack. Draw the tree, and write each placement and each undo in the table, with the queens that then stand. There may be room to spare.
sheet-predict = Predict.
    .rest = The same kind of search runs on this board: one { queens-line } at a time, { hand-order }, up to the first solution. A black square takes no queen, and stops no attack. Predict each placement and each undo, and say why it comes next.
sheet-puzzle = Puzzle.
    .rest = Complete the board to { queens-noun }, so that no two share a row, column or diagonal. The queens on grey squares are given. There is exactly one way.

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
bug-omission = Lines are missing here.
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

## Follow my program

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
program-variables = Variables
    .none = None at this step. They are kept for the first { $most } steps.
program-output = Output
    .none = It printed and returned nothing.
program-returned = Returned: { $value }
program-correct = Read it differently
    .size = To change n, edit your program.
read-fills = Each call fills a
read-stop = It looks for
read-entry = Start by calling

# How a program was read.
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
program-reading = { $name }() fills a { queens-line } in each call, counts from { $base }{ trace-way }.
program-cut = Only its first { $steps } steps were followed.
program-flipped = It starts at the last { queens-line }, so the board is drawn and numbered from that end.
trace-reading =
    Read as the moves of a search with n = { $n } that fills one { queens-line } at a time, { $chess ->
        [yes] names chess squares
       *[no] counts from { $base }
    }{ trace-way }.
trace-chess-start = The search starts at the top left, on a{ $n }.
trace-on-line = The first difference is on line { $line }.

# Verdicts.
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

## Traces: a difference, what several share, and each step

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
error-trace-no-moves = No line has a square and a word such as place, undo or reject.
error-trace-too-many-moves = A trace may have at most { $most } moves. Use a smaller n.
error-trace-broken-row = Line { $line }: this placement's row or column is not a whole number.
error-trace-unread-line = Line { $line } names a square, and is not understood.
error-trace-off-board = Line { $line }: { $square } is off the board, which runs from { $first } to { $last }.

## Check my answer

check-intro = Paste one board, or your program's whole output.
    .rest = Or drop a file here.
checking = Checking…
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
check-file = Choose a file
check-clear = Clear
check-long = The box holds all { $length } characters, but shows only the start. To change them, paste again or press Clear.
check-file-too-large = { $name } is too large: the limit is { $most } characters.
check-file-empty = { $name } is empty.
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
check-unreadable = { $name } could not be read.
read = How to read it
read-n = Size (n)
read-base = Count from (base)
read-by = One number for each
read-star = A star (*) means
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
read-auto =
    { $value ->
        [none] Auto
       *[other] Auto: { read-value }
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
check-cause =
    { $probable ->
        [yes] The probable cause: { $cause }
       *[no] One possible cause: { $cause }
    }
# A link with the bug's name follows.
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
check-crashed =
    { $sourceLine ->
        [none] The program crashed.
       *[other] The program crashed at its line { NUMBER($sourceLine, useGrouping: 0) }.
    }
    .rest = There is no whole answer to check.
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

## What the page asks about a pasted text, and what each line was read as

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
line-readings = What each line was read as
line-passed = passed over
line-context = context
line-unread = not understood
line-board = board
line-count = count
line-crash = crash report
line-expected = the judge’s answer

## How a pasted text was read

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

## Why a pasted text is refused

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

## Compare

compare-headline =
    { $nodes ->
        [none] For n = { $n }, backtracking has not finished
       *[other]
            { $stop ->
                [first] For n = { $n }, backtracking stops after { $nodes } nodes
               *[all] For n = { $n }, backtracking takes { $nodes } nodes
            }
    }
    .rest =
        { $unpruned ->
            [none] {"."}
           *[other]
                { $stop ->
                    [first] {"."} With no pruning, the same search stops after { $unpruned }.
                   *[all] {"."} The unpruned tree has { $unpruned }.
                }
        }
compare-node = A node is the empty board or a queen placed.
compare-empty-only = These runs are on an empty board, without your given queens, blocked squares or bug.
compare-long = Whole searches this large take from minutes to years; a first solution comes far sooner.
compare-running =
    { $count ->
        [one] 1 search to go
       *[other] { $count } searches to go
    }
compare-resume = Run the unfinished searches
compare-caption = Counted from real runs. Choose a method to watch it.
compare-method = Method
compare-tested = Squares tested
compare-placed = Queens placed
compare-nodes = Nodes, with root
compare-read = Cells read
compare-per-test = Cells per test
compare-so-far =
    { $value ->
        [0] 0
       *[other] ≥ { $value }
    }
compare-tests-line = a row at once
compare-tests-board = full boards only
compare-limit = Runs only up to n = { $most }
compare-why =
    For the same { $tests ->
        [one] 1 test
       *[other] { $tests } tests
    }, a scan reads { $times } times as many cells as three arrays: it searches the board each time, while they answer in at most 3 look-ups.
compare-key = A cell is one entry of an array or the board; bit masks read none. “A row at once”: the method finds a row’s free squares together, not one by one. “Unused columns” reads more cells per test because each call also reads all n columns, to find the unused ones. The first seven methods build the same tree, “Backtracking” in the charts. The bars of a column are to scale. Brute force has none, as it would dwarf the rest.
compare-levels = Nodes on each level
    .axis = Queens on the board
compare-growth = Nodes as n grows
    .axis = n
compare-log-scale = { $title }, log scale
bars =
    { $stop ->
        [first] Nodes visited up to the first solution
       *[all] Nodes in the tree
    }
bars-enlarged = The last two again, { $times } times as long
bar-boards = No pruning
    .note =
        { $stop ->
            [first] Any column in each row
           *[all] 1 + n + n² + … + nⁿ
        }
bar-permutations = One queen a column
    .note =
        { $stop ->
            [first] Any unused column in each row
           *[all] 1 + n + n(n − 1) + … + n!
        }
bar-backtracking = Backtracking
    .note = Safe placements only, counted
series-boards = No pruning
series-permutations = One queen a column
series-bitmask = Backtracking
series-forward = Forward checking
series-mrv = Fewest squares first
tables = Show as tables

## Solutions

solutions-headline =
    { $total ->
        [none] Solutions
        [0] No solution
        [one] 1 solution
       *[other] { $total } solutions
    }
    .rest =
        for n = { $n }{ $given ->
            [0]
                { $blocks ->
                    [0] {""}
                   *[other] {" "}with { queens-extras }
                }
           *[other] {" "}with { queens-extras }
        }{ $classes ->
            [0] .
            [one] , in 1 class.
           *[other] , in { $classes } classes.
        } { $total ->
            [0] {""}
           *[other] Choose one to watch the step that finds it.
        }
solutions-count = Count them all
solutions-again = Count again
solutions-counting =
    { $unit ->
       *[none] Counting
        [seconds] Counting: about { $seconds } s left
        [minutes] Counting: about { $minutes } min left
    }
solutions-counted =
    { $workers ->
        [0] Counted in { $time } without workers, which are not available
        [one] Counted in { $time } on 1 worker
       *[other] Counted in { $time } on { $workers } workers
    }
solutions-seconds = { NUMBER($seconds, minimumFractionDigits: 3, useGrouping: 0) } s
solutions-count-limit = Counting goes up to n = { $most }.
solutions-first-few = Without a count, the gallery holds at most the first { $most }.
solutions-switches = Choosing any but the first sets Watch to find all solutions.
solutions-without-bug = These are the true solutions. Choosing one takes the deliberate bug out.
group = Group by symmetry
    .limit = Grouping goes up to n = { $most }.
    .meaning =
        The boards of a class are turns and mirror images of each other.{ $plain ->
           *[yes] {""}
            [no] {" "}Images that miss a given queen or use a blocked square are left out.
        }
solutions-grouping = Grouping
solutions-class =
    { $boards ->
        [one] Class { $number }: 1 board
       *[other] Class { $number }: { $boards } boards
    }
solutions-no-such = The gallery has no solution { $solution }.
solutions-gallery = Gallery of solutions
solutions-board = Solution { $number }: { $vector }
solutions-range = { $first } to { $last }
solutions-earlier = Earlier solutions
solutions-later = Later solutions
solutions-searching = Searching
solutions-resume = Go on
solutions-on-paper = Only the boards near those on screen are printed. More > Export can save the list as a file.

## Share and exports

share = Share
share-link = link
    .copy = Copy link
share-html = HTML
    .copy = Copy HTML
share-copied = Copied.
share-copy-by-hand = There is no clipboard here: copy the selected text.
share-local-file = This page is a file on your computer, so its link is no use to another person. Send the file, or host it.
share-loopback = Only this computer can open this address, so the link is no use to another person. Start Queenstep with --host and open the address that it prints, or host the page.
share-qr = QR code
    .too-long = This link has { $length } characters, too many for a QR code.
share-offline = Offline file
share-embed = Embed
embed-title = { name }: { $title }
embed-reset = Reset
    .how = Go back to what was embedded
embed-loop = Loop over steps (optional)
embed-bad-loop =
    { $last ->
        [none] A loop is a step and a later one, such as 4-9.
       *[other] A loop is a step and a later one, such as 4-9, up to { NUMBER($last, useGrouping: 0) }.
    }
export = Export
scope = Steps
scope-whole = Whole search
scope-step = Up to this step
export-rows = Rows
export-tree = Tree
export-print = Print
format-svg = SVG
format-png = PNG
format-json = JSON
format-grids = Grids
format-vectors = Vectors
format-md = Markdown
format-csv = CSV
format-tex = LaTeX
format-gif = GIF
format-deck = Deck (PDF)
format-worksheet = Worksheet
format-key = Answer key
exporting = Exporting
# $ways lists some of the narrow- messages.
export-too-large =
    { $unit ->
        [node] Too large: { $size } nodes, and the limit is { $most }. Try { $ways }.
       *[row]
            Too large: { $exact ->
               *[yes] { $size }
                [no] over { $size }
            } rows, and the limit is { $most }. Try { $ways }.
        [solution] Too large: { $size } solutions, and the limit is { $most }. Try { $ways }.
    }
export-unknown-end = The end of this search is not known yet, nor its size. Try { $ways }.
narrow-first = the first solution only
# Fewer rows than each detail has.
narrow-tests = “{ detail-moves }”
narrow-moves = “{ detail-summary }”
narrow-step = “{ scope-step }”
narrow-earlier = an earlier step
narrow-solution = “{ go-to-solution }”
export-uncounted = These solutions are not counted yet. Press “{ solutions-count }”, or try { $ways }.
export-elsewhere = { view-watch } has the search's slides, tree, dry run and worksheets.
tex-preamble = \documentclass{"{article}"}
export-no-steps = There are no steps to export yet.
export-too-wide = Too large for a PNG: { $width } pixels wide. Try SVG.
# A CSV cell must not start with a bracket.
export-square = square { $at }
export-level = level { $depth }
title-stop =
    { $stop ->
       *[all] all solutions
        [first] first solution
    }
sheet-title =
    { $kind ->
       *[worksheet] { format-worksheet }: { $title }
        [key] { format-key }: { $title }
    }
sheet-continued = The tree, continued
sheet-name = Name:
sheet-found = Found ({ $count })
sheet-no-table = { tab-table }: { $why }
task-extent =
    { $step ->
        [none]
            { $stop ->
               *[all] for all solutions
                [first] as far as the first solution
            }
       *[other] up to step { NUMBER($step, useGrouping: 0) }
    }
task-steps =
    { $detail ->
       *[tests] Each placement, rejection, undo and solution is a step.
        [moves] Each placement, rejection, undo and solution is a step, but leave rejections out of the table.
        [summary] Number the rows from 1, and leave rejections out. A run of undos is one row, and a solution shares the row of its last placement.
    }

## Slides

slides = Slides
slides-count =
    { $count ->
        [one] 1 slide
       *[other] { $count } slides
    }
slides-gif = A looping GIF
    .make = Save GIF
    .note =
        { $done ->
            [yes] Saved, with { slides-count }.
           *[no] { slides-count }, each with its sentence.
        }
slides-deck = A deck of slides
    .make = Print deck
    .note = { slides-count } at 16:9. In the print dialog, choose “Save as PDF”.
slides-from = From step
slides-to = To step
slides-detail = A slide for
slides-tab = Which of the two
slides-tab-code = { tab-code }
slides-tab-table = { tab-table }
slides-tab-found = Solutions
slides-width = Width in pixels
    .option = { NUMBER($option, useGrouping: 0) }
slides-seconds = Time for a slide
    .option = { $option } s
slides-title = { $title }, steps { $from } to { $to }
slides-bad-range =
    Give two whole numbers, the second no less than the first{ $last ->
        [none] .
       *[other] . This search runs from step 0 to { NUMBER($last, useGrouping: 0) }.
    }
slides-not-reached = The search has not reached step { NUMBER($step, useGrouping: 0) } yet. Go there first.
slides-none = These steps are all rejections. Choose more steps, or “{ detail-tests }”.
slides-too-many =
    Too long: the limit is { $most } slides. Choose fewer steps{ $detail ->
       *[tests] , or “{ detail-moves }”.
        [moves] , or “{ detail-summary }”.
        [summary] .
    }
slides-fit = Use steps { $from } to { $to }

## The template. Each problem fills the blanks with its message `PROBLEM-template`.

template = One template for all four
template-intro = Choose, test, recurse, undo.
    .rest = Every problem here is this one program. Only its blanks are filled differently.
template-exercise = Your turn: balanced brackets.
    .rest = List every way to write n pairs, such as (()) and ()() for n = 2. Fill in the template.
template-skeleton = The template
template-level = A level is
    .code = solve(level):
template-solved = It is solved when
    .code = if solved: record, return
template-choices = Choose, in turn
    .code = for choice in choices:
template-test = Test: reject it if
    .code = if rejected: continue
template-choose = If not, place it
    .code = place(level, choice)
template-recurse = Recurse
    .code = solve(level + 1)
    .same = The same for every problem: one call deeper, for the next level.
template-undo = Undo restores
    .code = undo(level, choice)
template-try = Try it on a new problem
template-back = Back to the four problems
template-reveal = Show an answer
template-own = Balanced brackets
template-answer = An answer
    .level = A position in the string
    .solved = All 2n brackets are written
    .choices = “(”, then “)”
    .test = “(” after n of them, or “)” when none is open
    .choose = Append the bracket, and count it
    .undo = The shorter string, and the count

## Help, presenting and the tour

help-ideas = Keys and ideas
locale = Page language
# Each language has its own name for itself, in every catalogue.
locale-en = English
locale-zh = 中文
theme = Colours
theme-auto = System
theme-light = Light
theme-dark = Dark
present = Present full screen
presenting = Presenting
bar = Top bar: views, setup, Share, More
full-screen = Full screen
no-full-screen = This browser or frame does not allow full screen.
    .advice = Try the browser's own Full Screen command.
stop-presenting = Stop presenting
keys = Keys
    .clicker = A presenter's clicker sends Page Down and Page Up, which work wherever the focus is. In a lesson they also change stage, and so do → and ←.
key-step = → or Page Down
    .effect = Step
key-back = ← or Page Up
    .effect = Step back
key-play = Space
    .effect = Play or pause
key-ends = Home, End
    .effect = First or last step
key-solution = Shift + →, Shift + ←
    .effect = Next or previous solution
key-over = Shift + ↓
    .effect = Step over a subtree
key-explore = Tab, then arrows
    .effect = Explore the picture or the tree
key-tree = Enter, →, ← in the tree
    .effect = Go to a node, open it, fold it
idea-diagonals = The two diagonals
    .rest = One step down and to the left adds 1 to row and takes 1 from col, so row + col is the same all along a rising diagonal. One step down and to the right adds 1 to both, so row − col is the same along a falling one. That can be as low as −(n − 1), and adding n − 1 makes it an array index.
idea-cost = Time and space
    .rest = The first row has n choices, the next at most n − 1, and so on: O(n!) queens placed in the worst case. Pruning makes it far fewer. The stack and the three arrays take O(n) space; keeping a whole board takes O(n²).
idea-pattern = Choose, test, undo
    .rest = The same pattern colours a graph: choose a colour for the next vertex, test it against the neighbours, go deeper, undo. It makes a schedule: choose a slot for the next exam, test that no student has two at once, go deeper, undo. Only the choices and the test change.
idea-template = One search for every problem
    .rest = Choose, test, go deeper, undo: this is the search that places the queens. Each call settles one level, and each band on the screen is one call. Only the choices and the test change from one problem to the next.
tour = Guided tour
tour-offer = Start the lesson, a guided tour
tour-start = Take the guided tour
tour-offer-pattern = Start the second lesson
tour-start-pattern = Second lesson: four problems
tour-stage = { $stage }/{ $last } { $title }.
tour-previous = Previous stage
tour-next = Next stage
tour-end = End the tour
stage-1 = The rules
    .rest = A queen attacks along her row, her column and both diagonals. Add a queen on a crossed square, then on a free one.
stage-2 = Get stuck
    .rest = Place four queens, starting in a corner. When no square is left, what do you have to do?
stage-3 = One queen a { queens-line }
    .rest = One call fills one { queens-line }. The call stack has a frame for each, with its own loop. Step, and watch them pile up.
stage-4 = The dry run
    .rest = The table adds a row a step; State is what the program has marked as taken. Before each undo, vote on what comes next.
stage-4b = The dry run, as books print it
    .rest = The same search in ten rows: rejections are left out, and a run of undos is one row.
stage-5 = Draw the tree
    .rest =
        A node is a queen, { $labels ->
            [position] a B or cross
           *[other] a cross
        } a rejection; the strip counts the boards ruled out. Draw the next subtree, then step to check.
stage-6 = No solution
    .rest = Step until every board is ruled out: that is a proof. The counters say what it took.
stage-6b = No solution
    .rest = How many squares will it take to prove the same of n{"\u00A0"}={"\u00A0"}2? Guess, then step.
stage-7 = The constant-time test
    .rest = The code keeps three arrays of taken lines. Point at a square, then at a cell. Why do three look-ups suffice?
stage-8 = The cost of n = 8
    .rest = With no pruning, the tree has 19,173,961 nodes. Guess how many backtracking visits.
stage-8b = The cost of n = 8
    .rest = Keeping to one queen a column prunes much. Testing the diagonals too prunes nearly all.
stage-8c = The cost of a test
    .rest = The first five methods make the same tests. Compare how many cells they read.
stage-9 = Break the code
    .rest = One of these programs has a bug. Step until they differ. Why does it reject a safe square?
stage-9b = Break the code
    .rest = Its undo stops three lines short. Step to the end, and watch safe squares being rejected.
stage-10 = Exit question
    .rest = Write down the next two queens to be taken back, and the next square to be tested. Then step. That ends the lesson.
stage-p1 = Queens again
    .rest = Step, and find four lines in the code: the choices, the test, the placement and its undo.
stage-p2 = Colouring
    .rest = A new problem, and the same ten lines. Which of them changed? What is a level now?
stage-p3 = Subset sum
    .rest = A node is the sum so far, and an edge takes or leaves an item. At each cross, say which bound failed.
stage-p3b = Subset sum, the code
    .rest = The same lines, and the target is now 8. Why is a solution recorded before the last item? What does undo put back?
stage-p4 = The exam question
    .rest = Draw the tree for 3, 4, 5, 6 and 13 on paper. Then enter your moves, and press Finish for the marks.
stage-p5 = Permutations
    .rest = A level is a slot, and a choice is an item. Before each undo, vote on where the search resumes.
stage-p6 = Equal items
    .rest = The first slot has had 1a, and 1b is next. Which orders would 1b give there? Then step.
stage-p7 = One template
    .rest = Read each row across. What stays the same, and what does a problem have to supply?
stage-p8 = Your turn
    .rest = Fill in the six blanks, here or on paper. Then draw the tree for n = 2.
stage-p8b = Your turn
    .rest = Compare with yours. For n = 2 the search finds (()) and then ()(). That ends the lesson.
