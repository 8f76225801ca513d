## The keywords of pseudocode

pseudocode-procedure = procedure
pseudocode-if = if
pseudocode-then = then
pseudocode-and = and
pseudocode-or = or
pseudocode-not = not
pseudocode-for-each = for each
pseudocode-for = for
pseudocode-in = in
pseudocode-from = from
pseudocode-down-to = down to
pseudocode-to = to
pseudocode-while = while
pseudocode-do = do
pseudocode-continue = continue
pseudocode-return = return
pseudocode-print = print
pseudocode-true = true
pseudocode-false = false
pseudocode-none = none

## The phrases of pseudocode. Their arguments are code.

# The keyword `return` follows this phrase.
pseudocode-record = record a copy of { $first } and
# This phrase follows the keyword `continue`.
pseudocode-next = with the next { $first }
pseudocode-board = the board
pseudocode-grid = a grid of { $first }
pseudocode-array = an array of { $first }
pseudocode-arrays = arrays of { $first }
pseudocode-vertices = { $first } vertices
pseudocode-colours = { $first } colours
pseudocode-later = the items after { $first }
pseudocode-joined = an edge joins { $first } and { $second }
pseudocode-apart = no edge joins { $first } and { $second }
