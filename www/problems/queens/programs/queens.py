%% The variables and solve(), for every method and mistake. helpers.py and main.py follow.
%% tools/listings.js explains the notation.
%let range range(n)                                         ?!from-1
%let range range(1, n + 1)                                  ?from-1
%let width n                                                ?!from-1
%let width (n + 1)                                          ?from-1
%let give_up return                                         ?void
%let give_up return 0                                       ?tally
%let give_up return False                                   ?first
%let offset row - col + n - 1                               ?!no-offset
%let offset row - col                                       ?no-offset
%let next $row + 1                                          ?!mrv|cells
%let next                                                   ?mrv
%let next cell + 1                                          ?cells
%if has-helpers
%let put place(row, col)
%let lift undo(row, col)
%else
%let put queens[$row] = $col                                ?has-queens
%let lift queens[$row] = None                               ?has-queens
%let put board[row][col] = "Q"                              ?has-board
%let lift board[row][col] = "."                             ?has-board
%end
n = $n
# {rows-from-1}                                             ?from-1
given = [$given]                                            ?given
given_$rows = {$row for row, col in given}                  ?given ?!mrv
blocked = {$blocked}                                        ?blocked
board = [["."] * $width for _ in range($size)]              ?has-board
queens = [None] * $width                                    ?has-queens
$columns = [False] * $width                                 ?has-columns
diag_sum = [False] * ($sums)                                ?has-diagonals
diag_diff = [False] * (2 * n - 1)                           ?has-diagonals
attacked = [[False] * $width for _ in range($size)]         ?shared-flags
empty_$rows = set($range)                                   ?mrv
%if bitmask
full = (1 << n) - 1  # {square-bits}
barred = [0] * $width  # {barred}                           ?given|blocked
%end
%if scan
directions = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
              (0, 1), (1, -1), (1, 0), (1, 1)]
%end
solutions = []                                              ?!count


def solve($row):                                            ?!bitmask|mrv|cells @start
def solve($row, $cols, rising, falling):                    ?bitmask @start
def solve():                                                ?mrv @start
def solve(start):                                           ?cells @start
    if $row $past n:                                        ?!mrv|cells
    if not empty_$rows:                                     ?mrv
    if columns.count(True) == n:                            ?cells
%if brute
        if any(clashes($r, queens[$r]) for $r in $range):   @fail
            $give_up                                        @fail
%end
        return record()                                     ?void @record
        return 1                                            ?tally @record
        record()                                            ?first ?!count @record
        return True                                         ?first @record
%if given
    if $row in given_$rows:                                 ?!mrv
        return solve($row + 1)                              ?!mrv|bitmask
        return solve($row + 1, $cols, rising >> 1,          ?bitmask
                     (falling << 1) & full)                 ?bitmask
%end
%if forward
    for $r in range($row, $size):
        if not free_squares($r):                            ?!given @fail
        if $r not in given_$rows and not free_squares($r):  ?given @fail
            $give_up                                        @fail
%end
%if mrv
    free = {$r: free_squares($r) for $r in sorted(empty_$rows)}
    $row = min(free, key=lambda $r: len(free[$r]))
    if not free[$row]:                                      @fail
        $give_up                                            @fail
%end
    count = 0                                               ?tally
    for $col in free_squares($row):                         ?forward @loop
    for $col in free[$row]:                                 ?mrv @loop
%if cells
    for cell in range(start, n * n):                        ?!from-1 @loop @mistake
        row, col = divmod(cell, n)                          ?!from-1
    for cell in range(start, n * n + 1):                    ?from-1 @loop @mistake
        row, col = (cell - 1) // n + 1, (cell - 1) % n + 1  ?from-1
%end
%if !forward|mrv|bitmask|cells
    for $col in $range:                                     @loop
        if $columns[$col]:                                  ?permutation
            continue  # {no-candidate}                      ?permutation
%if blocked
        if (row, col) in blocked:                           ?brute
            continue  # {no-candidate}                      ?brute
        if (row, col) in blocked:                           ?!brute @blocked
            continue                                        ?!brute @blocked
%end
%end
%if bitmask
    free = full & ~($cols | rising | falling)               ?!given|blocked
    free = full & ~($cols | rising | falling | barred[$row])   ?given|blocked
    while free:                                             @loop
        bit = free & -free  # {lowest-bit}                  @place:count
%if has-queens
        $col = bit.bit_length() - 1                         ?!from-1
        $col = bit.bit_length()                             ?from-1
        $put                                                @place
%end
        solve($row + 1, $cols | bit,                        ?void @call
              (rising | bit) >> 1,                          ?void @call
              ((falling | bit) << 1) & full)                ?void @call
        count += solve($row + 1, $cols | bit,               ?tally @call
                       (rising | bit) >> 1,                 ?tally @call
                       ((falling | bit) << 1) & full)       ?tally @call
        if solve($row + 1, $cols | bit,                     ?first @call
                 (rising | bit) >> 1,                       ?first @call
                 ((falling | bit) << 1) & full):            ?first @call
            return True                                     ?first @pass
        $lift                                               ?has-queens @undo
        free ^= bit                                         @undo:count
%else
        $put                                                ?sets-down @place
%if !forward|mrv|brute
        s, d = row + col, $offset                           ?has-diagonals @mistake:no-offset
        if $columns[$col] or diag_sum[s] or diag_diff[d]:   ?arrays|no-undo|no-offset|cells|live-board @reject @fault:no-offset @mistake:cells
        if diag_sum[s] or diag_diff[d]:                     ?permutation @reject
        if columns[col] or diag_sum[s]:                     ?one-diagonal @reject @mistake
        if columns[col] or on_diagonal(row, col):           ?previous-row-only @reject
        if attacked[row][col]:                              ?shared-flags @reject
        if clashes($row, $col):                             ?slope @reject
        if not isValid(row, col):                           ?rays|row-scan @reject
        if any_clash():                                     ?scan @reject
            $lift                                           ?sets-down @reject
            continue                                        @reject
%end
        $put                                                ?!sets-down @place
        solve($next)                                        ?void @call @mistake:cells
        count += solve($next)                               ?tally @call
        if solve($next):                                    ?first @call @mistake:cells
            return True                                     ?first @pass
        $lift                                               @undo
%end
    return False                                            ?first
    return count                                            ?tally
