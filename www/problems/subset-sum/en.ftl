### These are the messages of subset sum. $item and $level are both an item's value, with a letter if another item is
### equal to it. $take is 1 for taking the item and 0 for leaving it. Items and sums arrive as text, so that they get no
### thousands separator. ../shared/en.ftl has the rest.

subset-sum-words =
    .level = item
    .levels = items
    .choice = choice
    .choices = choices
    .whole = subset
    .wholes = subsets
subset-sum-subject = the subsets of { $items } that add up to { $target }
subset-sum-rule =
    Try Take, then Leave. Skip a choice if the sum would be over the target. If it would be under, skip it when all the later items add too little{ $overshoot ->
        [yes] , or even the smallest adds too much.
       *[no] .
    }
subset-sum-unsolvable = No subset adds up to { $target }

## The setup menu

error-bad-target = The target is a whole number from 0 to { $most }, not { $value }.
overshoot = Third bound: reject a sum that the smallest later item would overshoot
labels-sums = Sum, next index, remainder
book-horowitz-sums = Horowitz–Sahni
    .note = From 1; a node shows s, k and r

## The picture, the panel of the safety test, and the comments in the code

subset-sum-picture = Sums
subset-sum-sum = sum
subset-sum-remain = remain
subset-sum-target = target { $target }
subset-sum-reads =
    { $item ->
        [none] The sum is the target
       *[other] What the safety test reads for value { $item }
    }
    .sum = sum so far
    .item = this item
    .remaining = later items together
    .smallest = smallest later item
comment-numbered-items = Items run from 1: items[0] is not used.
comment-total = of the items that are taken

## The words for taking or leaving an item

subset-sum-verb =
    { $take ->
        [1] Take
       *[0] Leave
    }
subset-sum-choice =
    { $take ->
        [1] the choice to take { $item }
       *[0] the choice to leave { $item }
    }
subset-sum-edge =
    { $take ->
        [1] with { $item }
       *[0] without { $item }
    }
subset-sum-pick = “{ subset-sum-verb } { $item }”

## The dry run, the counters and the tree

subset-sum-move =
    { $kind ->
        [place] Choose
       *[other] { any-move }
    }
subset-sum-held = taken { $taken }; total { $total }
# A level is named by its value, and "item 5" would be read as the item at index 5.
subset-sum-level = value { $level }
subset-sum-why =
    { subset-sum-verb }: { $kind ->
        [undo] the latest choice
       *[other]
            { $take ->
                [1] always tried first
               *[0] Take has been tried
            }
    }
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
subset-sum-mark-node =
    { $labels ->
        [sums] A node shows the sum, the next index and what remains. A rejected one shows only its sum.
       *[other] { any-mark-node }
    }
subset-sum-node =
    { $kind ->
       *[place] { subset-sum-verb } { $item } at step { $step }{ tree-outcome }
        [reject] Reject { $at } at step { $step }{ tree-outcome }
    }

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
            [overshoot] { $sum } + the smallest later item, { $smallest }, is over { $target }
        }
subset-sum-over = The sum would be over the target: { $sum } > { $target }.
subset-sum-short =
    The sum would be { $sum }, and { $isLast ->
        [yes] no item is left to add: { $sum }
       *[no] all later items together fall short: { $sum } + { $remaining }
    } < { $target }.
subset-sum-overshoot = The sum would be { $sum }, and even the smallest later item overshoots: { $sum } + { $smallest } > { $target }.
subset-sum-undo =
    { $callers ->
        [0] Undo { $at }.
       *[other] Undo the choices for { $levels }.
    }
    .rest = { why-returned } { $resume ->
            [none] { loop-ran-out }
           *[other] Next, try without { $item }.
        }
subset-sum-solution =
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
