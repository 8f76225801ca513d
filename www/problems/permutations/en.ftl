### These are the messages of permutations. $at is an item, with a mark if another item is equal to it. ../shared/en.ftl
### has the rest.

permutations-words =
    .level = slot
    .levels = slots
    .choice = item
    .choices = items
    .whole = sequence
    .wholes = sequences
permutations-subject = the orders of { $items }
permutations-held = order { $order }; used { $used }
permutations-rule =
    Skip an item if it is in use{ $repeats ->
        [yes] , or if an equal one before it is not.
       *[no] .
    }
permutations-picture = Slots
permutations-palette = Pick an item
comment-numbered-slots = Items and slots run from 1: items[0] is not used.

## Each step

permutations-start = Put the items in every order.
    .rest =
        Backtracking fills one slot at a time from the pool.{ $repeats ->
            [yes] {" "}Marks tell equal items apart.
           *[no] {""}
        }
permutations-place =
    .summary = Put { $at } in slot { $level }
    .rest = It leaves the pool. { after-place }
permutations-undo =
    { $callers ->
        [0] Undo: { $at } goes from slot { $level } back to the pool.
       *[other] Undo: { $undone } go back to the pool.
    }
permutations-solution =
    .summary = Put { $at } in slot { $level }, and record { $vector }
    .rest = The slots hold a new order: { $vector }.
permutations-used = It is in slot { $blamed } already.
    .brief = in slot
permutations-repeat = The equal item { $blamed } is still in the pool, and { $at } here would only repeat the orders that { $blamed } gives here.
    .brief = waits for the equal
