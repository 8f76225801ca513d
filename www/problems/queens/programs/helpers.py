%% The functions that solve() calls. This follows queens.py.
%if slope|brute|row-scan


def clashes($row, $col):                                    ?slope|brute
def isValid(row, col):                                      ?row-scan
%% Given queens may stand in later rows.
%let ahead                                                  ?given ?!brute
%let gap $row - $r                                          ?!ahead
%let gap abs($r - $row)                                     ?ahead
    for $r in range($row):                                  ?!from-1 ?!ahead
    for $r in range(1, $row):                               ?from-1 ?!ahead
    for $r in $range:                                       ?ahead
        if $r >= $row and $r not in given_$rows:            ?ahead
            continue                                        ?ahead
%if row-scan
        for $c in $range:
            if board[r][c] == "Q":
                if $c == $col or abs($c - $col) == $gap:
                    return False
    return True
%else
        $c = queens[$r]
        if $c == $col or abs($c - $col) == $gap:
            return True
    return False
%end
%end
%if rays


def isValid(row, col):
    # {$up}
    for $r in range($row - 1, -1, -1):                      ?!from-1
    for $r in range($row - 1, 0, -1):                       ?from-1
        if $in_line == "Q":
            return False
    # {up-left}
    r, c = row - 1, col - 1
    while r >= $base and c >= $base:
        if board[r][c] == "Q":
            return False
        r, c = r - 1, c - 1
    # {$up_right}
    $r, $c = $row - 1, $col + 1
    while $r >= $base and $c $within n:
        if board[r][c] == "Q":
            return False
        $r, $c = $r - 1, $c + 1
%if given
    # {$down}{given-there}
    for $r in range($row + 1, $size):
        if $in_line == "Q":
            return False
    # {$down_left}
    $r, $c = $row + 1, $col - 1
    while $r $within n and $c >= $base:
        if board[r][c] == "Q":
            return False
        $r, $c = $r + 1, $c - 1
    # {down-right}
    r, c = row + 1, col + 1
    while r $within n and c $within n:
        if board[r][c] == "Q":
            return False
        r, c = r + 1, c + 1
%end
    return True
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
        if $columns[$col] or diag_sum[s] or diag_diff[d]:
            continue
        free.append($col)
    return free
%end
%if previous-row-only


def on_diagonal(row, col):                                  @helper
    return row > $base and abs(queens[row - 1] - col) == 1  @mistake
%end
%if shared-flags


def mark(row, col, value):                                  @helper
    for r in range(row + 1, $size):
        for c in (col - (r - row), col, col + (r - row)):
            if $base <= c $within n:
                attacked[r][c] = value                      @mistake
%end
%if has-helpers


def place(row, col):                                        @helper:no-offset
    board[row][col] = "Q"                                   ?has-board
    queens[row] = col                                       ?has-queens
    empty_$rows.remove($row)                                ?mrv
    $columns[$col] = True                                   ?has-columns
    diag_sum[row + col] = True                              ?has-diagonals
    diag_diff[$offset] = True                               ?has-diagonals @mistake:no-offset
    mark(row, col, True)                                    ?shared-flags


def undo(row, col):                                         @helper:no-undo|no-offset|shared-flags
    board[row][col] = "."                                   ?has-board @mistake:no-undo @omission:no-undo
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


def record():                                               @helper:live-board
    solutions.append([line[:] for line in board])           ?has-board ?!live-board
    solutions.append(board)                                 ?live-board @mistake
    solutions.append(queens[:])                             ?has-queens
%end
