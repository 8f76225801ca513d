### These are the messages of permutations. $at is an item, with a letter if another item is equal to it. $level is the
### number of a slot.

## The picture, and the panel of the safety test

permutations-picture = Slots
permutations-pool = Pool
permutations-palette = Pick an item
permutations-pick = { $at } for slot { $level }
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

## The dry run, the counters and the tree

permutations-level = slot { $level }
permutations-column = Slot
permutations-cell = { $level }
permutations-why = item { $at }: { any-why }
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

## Each step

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

## The rule and the title of a search, for tasks, headings and files

permutations-rule =
    Skip an item if it is in use{ $repeats ->
        [yes] , or if an equal one before it is not.
       *[no] .
    }
permutations-title = the orders of { $items }, { title-stop }
permutations-title-by-hand = the orders of { $items }, a dry run by hand
