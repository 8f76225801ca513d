### These are the messages of subset sum. $item and $level are both an item's value, with a letter if another item is
### equal to it. $take is 1 for taking the item and 0 for leaving it. Items and sums arrive as text, so that they get no
### thousands separator.

## The picture, and the panel of the safety test

subset-sum-picture = Sums
subset-sum-sum = sum
subset-sum-remain = remain
subset-sum-target = target { $target }
subset-sum-levels = item
subset-sum-option = { subset-sum-verb } { $item }, item number { $index }
subset-sum-reads =
    { $item ->
        [none] The sum is the target
       *[other] What the safety test reads for item { $item }
    }
    .sum = sum so far
    .item = this item
    .remaining = later items together
    .smallest = smallest later item

## The words for taking or leaving an item

subset-sum-verb =
    { $take ->
        [1] Take
       *[0] Leave
    }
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

## The dry run, the counters and the tree

subset-sum-level = item { $level }
subset-sum-column = Item
subset-sum-cell = { $item }
subset-sum-move =
    { $kind ->
        [place] Choose
       *[other] { any-move }
    }
subset-sum-why = { subset-sum-verb }: { any-why }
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

## Each step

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

## The bounds and the title of a search, for tasks, headings and files

subset-sum-bounds = A choice is rejected if the sum is over the target, or under it while the later items together fall short or the smallest of them overshoots.
subset-sum-subject = the subsets of { $items } that add up to { $target }
subset-sum-title = { subset-sum-subject }, { title-stop }
subset-sum-title-by-hand = { subset-sum-subject }, a dry run by hand
