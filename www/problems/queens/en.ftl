## Links, and settings that are refused

allowed-squares = It takes a comma-separated list of squares as row.col, from 0.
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
queens-no-letters = Chess notation has letters for n up to { $most }, not { $n }.

## Match my book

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

## Words that other messages share

# A line is the row or column that one call fills. In chess notation it is a rank or a file.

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

## The setup menu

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

## The board, the code and the counters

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
queens-pick = { $at }
queens-invitation = Point at any square to see which lines a queen there attacks.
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

## The dry run

queens-column = Square
queens-hand-column = { queens-column }
queens-cell = { $at }
# This says why a row of the dry run is about its square. $after is the column that the loop was at before.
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
               *[other] { queens-sort }{ queens-across } after { $after }
            }{ $method ->
                [mrv] , tightest { queens-line }
               *[other] {""}
            }
    }
# This is the adjective in queens-why, such as "safe" in "first safe column".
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
queens-state-note =
    { $state ->
        [arrays] The small line is the state: the lines that are taken after the move. “sum” names a rising diagonal by row + col, and “diff” a falling one by row − col + n − 1.
       *[other] { any-state-note }
    }
# This stays under the dry run, to explain the state in its rows.
queens-state-key =
    { $state ->
        [arrays] Diagonals: sum = row + col, diff = row − col + n − 1
       *[other] {""}
    }
# The held- messages fill the State column.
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
held-masks =
    { $by ->
       *[row] cols
        [column] rows
    } { $straight }, rising { $rising }, falling { $falling }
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

## The tree, and the strip under it

queens-tree = Search tree, one level for each { queens-line }. Arrow keys move, Enter goes to a node's step.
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

## Each step

# The attribute `.action` is the step's cell in the Action column of the dry run. `.summary` replaces it in the summary.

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
# $more lists the other attackers, each worded by queens-attacker.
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
queens-dead-end = { queens-Line } { $level } has no safe square.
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

## The panel that shows the state of each method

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

## The title of a search, in a heading or a file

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
queens-title-by-hand = { queens-noun }, a dry run by hand

## The ideas that Help explains

idea-diagonals = The two diagonals
    .rest = One step down and to the left adds 1 to row and takes 1 from col, so row + col is the same all along a rising diagonal. One step down and to the right adds 1 to both, so row − col is the same along a falling one. That can be as low as −(n − 1), and adding n − 1 makes it an array index.
idea-cost = Time and space
    .rest = The first row has n choices, the next at most n − 1, and so on: O(n!) queens placed in the worst case. Pruning makes it far fewer. The stack and the three arrays take O(n) space; keeping a whole board takes O(n²).
idea-pattern = Choose, test, undo
    .rest = The same pattern colours a graph: choose a colour for the next vertex, test it against the neighbours, go deeper, undo. It makes a schedule: choose a slot for the next exam, test that no student has two at once, go deeper, undo. Only the choices and the test change.
