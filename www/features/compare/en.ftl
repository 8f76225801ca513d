## The headline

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

## The three bars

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

## The table of methods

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

## The charts

compare-levels = Nodes on each level
    .axis = Queens on the board
compare-growth = Nodes as n grows
    .axis = n
compare-log-scale = { $title }, log scale
series-boards = No pruning
series-permutations = One queen a column
series-bitmask = Backtracking
series-forward = Forward checking
series-mrv = Fewest squares first
tables = Show as tables
