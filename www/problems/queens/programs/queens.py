%% Every method and mistake. tools/listings.js explains the notation.
%let range range(n)                                         ?!from-1
%let range range(1, n + 1)                                  ?from-1
%let width n                                                ?!from-1
%let width (n + 1)                                          ?from-1
%let give_up return                                         ?!first
%let give_up return False                                   ?first
%let offset row - col + n - 1                               ?!no-offset
%let offset row - col                                       ?no-offset
%let next $row + 1                                          ?!mrv|cells
%let next                                                   ?mrv
%let next cell + 1                                          ?cells
%% What the program keeps.
%let has-queens                                             ?slope|bitmask|brute|previous-row-only
%let has-board                                              ?!has-queens|count
%let has-helpers                                            ?!slope|scan|bitmask|brute
%let has-columns                                            ?has-helpers ?!shared-flags
%let has-diagonals                                          ?has-columns ?!previous-row-only
n = $n
# Rows and columns run from 1.                              ?from-1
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
full = (1 << n) - 1  # one bit for each square              ?!from-1
full = ((1 << n) - 1) << 1  # bit 0 is not used             ?from-1
barred = [0] * $width  # squares ruled out from the start   ?given|blocked
%end
%if scan
directions = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
              (0, 1), (1, -1), (1, 0), (1, 1)]
%end
solutions = []                                              ?!count


def solve($row):                                            ?!bitmask|mrv|cells @start
def solve($row, $cols, $left, $right):                      ?bitmask @start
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
        return solve($row + 1, $cols, $left >> 1, $right << 1)   ?bitmask
%end
%if forward
    for $r in range($row, $size):
        if not free_squares($r):                            ?!given @fail
        if $r not in given_$rows and not free_squares($r):  ?given @fail
            $give_up                                        @fail
    for $col in free_squares($row):                         @loop
%end
%if mrv
    free = {$r: free_squares($r) for $r in sorted(empty_$rows)}
    $row = min(free, key=lambda $r: len(free[$r]))
    if not free[$row]:                                      @fail
        $give_up                                            @fail
    for $col in free[$row]:                                 @loop
%end
%if bitmask
    free = full & ~($cols | $left | $right)                 ?!given|blocked
    free = full & ~($cols | $left | $right | barred[$row])  ?given|blocked
    while free:                                             @loop
        bit = free & -free  # the lowest set bit
        free ^= bit
        $col = bit.bit_length() - 1
%end
%if cells
    for cell in range(start, n * n):                        ?!from-1 @loop @mistake
        row, col = divmod(cell, n)                          ?!from-1
    for cell in range(start, n * n + 1):                    ?from-1 @loop @mistake
        row, col = (cell - 1) // n + 1, (cell - 1) % n + 1  ?from-1
%end
%if !forward|mrv|bitmask|cells
    count = 0                                               ?tally
    for $col in $range:                                     @loop
        if $columns[$col]:                                  ?permutation
            continue  # not a candidate                     ?permutation
%if blocked
        if (row, col) in blocked:                           ?brute
            continue  # not a candidate                     ?brute
        if (row, col) in blocked:                           ?!brute @blocked
            continue                                        ?!brute @blocked
%end
%end
%if has-helpers
%if !forward|mrv
        s, d = row + col, $offset                           ?has-diagonals @mistake:no-offset
        if $columns[$col] or diag_sum[s] or diag_diff[d]:   ?arrays|no-undo|no-offset|cells|live-board @reject @fault:no-offset @mistake:cells
        if diag_sum[s] or diag_diff[d]:                     ?permutation @reject
        if columns[col] or diag_sum[s]:                     ?one-diagonal @reject @mistake
        if columns[col] or on_diagonal(row, col):           ?previous-row-only @reject
        if attacked[row][col]:                              ?shared-flags @reject
            continue                                        @reject
%end
%let put place(row, col)
%let lift undo(row, col)
%else
%let put queens[$row] = $col                                ?!scan
%let lift queens[$row] = None                               ?!scan
%let put board[row][col] = "Q"                              ?scan
%let lift board[row][col] = "."                             ?scan
%end
        $put                                                @place
%if slope|scan
        if clashes($row, $col):                             ?slope @reject
        if any_clash():                                     ?scan @reject
            $lift                                           @reject
            continue                                        @reject
%end
%if bitmask
        solve($row + 1, $cols | bit,                        ?!first @call
              ($left | bit) >> 1, ($right | bit) << 1)      ?!first @call
        if solve($row + 1, $cols | bit,                     ?first @call
                 ($left | bit) >> 1, ($right | bit) << 1):  ?first @call
%else
        solve($next)                                        ?void @call @mistake:cells
        count += solve($next)                               ?tally @call
        if solve($next):                                    ?first @call @mistake:cells
%end
            return True                                     ?first
        $lift                                               @undo
    return False                                            ?first
    return count                                            ?tally
%if slope|brute


def clashes($row, $col):
%let ahead                                                  ?slope ?given
    for $r in range($row):                                  ?!from-1 ?!ahead
    for $r in range(1, $row):                               ?from-1 ?!ahead
    for $r in $range:                                       ?ahead
        if $r >= $row and $r not in given_$rows:            ?ahead
            continue                                        ?ahead
        $c = queens[$r]
        if $c == $col or r + c == row + col or r - c == row - col:
            return True
    return False
%end
%if scan


def any_clash():
    for $r in $range:
        for $c in $range:
            if board[r][c] == "Q" and sees_queen(r, c):
                return True
    return False


def sees_queen(row, col):
    for d$r, d$c in directions:
        r, c = row + dr, col + dc
        while $base <= r $within n and $base <= c $within n:
            if board[r][c] == "Q":
                return True
            r, c = r + dr, c + dc
    return False
%end
%if forward|mrv


def free_squares($row):
    free = []
    for $col in $range:
        if (row, col) in blocked:                           ?blocked
            continue                                        ?blocked
        s, d = row + col, $offset
        if not ($columns[$col] or diag_sum[s] or diag_diff[d]):
            free.append($col)
    return free
%end
%if previous-row-only


def on_diagonal(row, col):
    return row > $base and abs(queens[row - 1] - col) == 1  @mistake
%end
%if shared-flags


def mark(row, col, value):
    for r in range(row + 1, $size):
        for c in (col - (r - row), col, col + (r - row)):
            if $base <= c $within n:
                attacked[r][c] = value                      @mistake
%end
%if has-helpers


def place(row, col):
    board[row][col] = "Q"                                   ?has-board
    queens[row] = col                                       ?has-queens
    empty_$rows.remove($row)                                ?mrv
    $columns[$col] = True                                   ?has-columns
    diag_sum[row + col] = True                              ?has-diagonals
    diag_diff[$offset] = True                               ?has-diagonals @mistake:no-offset
    mark(row, col, True)                                    ?shared-flags


def undo(row, col):
    board[row][col] = "."                                   ?has-board @mistake:no-undo
%if !no-undo
    queens[row] = None                                      ?has-queens
    empty_$rows.add($row)                                   ?mrv
    $columns[$col] = False                                  ?has-columns
    diag_sum[row + col] = False                             ?has-diagonals
    diag_diff[$offset] = False                              ?has-diagonals @mistake:no-offset
    mark(row, col, False)                                   ?shared-flags @mistake
%end
%end
%if !count


def record():
    solutions.append([line[:] for line in board])           ?has-board ?!live-board
    solutions.append(board)                                 ?live-board @mistake
    solutions.append(queens[:])                             ?has-queens
%end


%if given
for row, col in given:
    $put
%if bitmask
    for $r in $range:
        gap = abs($r - $row)
        bit = 1 << $col
        barred[$r] |= bit | bit >> gap | bit << gap
%end
%end
for row, col in blocked:                                    ?bitmask ?blocked
    barred[$row] |= 1 << $col                               ?bitmask ?blocked
%if count
print("Solutions:", solve($base))                           ?tally
print("Solutions:", 1 if solve($base) else 0)               ?first
%else
solve($base)                                                ?!bitmask|mrv
solve($base, 0, 0, 0)                                       ?bitmask
solve()                                                     ?mrv
print("Solutions:", len(solutions))
for found in solutions:
    print()
%if has-queens
    for r in $range:
        print("".join("Q" if found[$r] == $c else "."
                      for c in $range))
%else
    for line in found:                                      ?!from-1
        print("".join(line))                                ?!from-1
    for line in found[1:]:                                  ?from-1
        print("".join(line[1:]))                            ?from-1
%end
%end
