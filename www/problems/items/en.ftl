### These are the messages that subset sum and permutations share.

## Settings that are refused

error-bad-item-count = This problem takes from 1 to { $most } items, not { $count }.
error-bad-item = An item is a whole number from { $least } to { $most }, not { $value }.
error-bad-target = The target is a whole number from 0 to { $most }, not { $value }.

## The setup menu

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
