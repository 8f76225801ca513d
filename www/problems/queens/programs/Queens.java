%% The methods that test squares, bitmask, and the mistake no-undo. tools/listings.js explains the notation.
%let result void                                            ?void
%let result long                                            ?tally
%let result boolean                                         ?first
%let put place(row, col)                                    ?has-helpers
%let lift undo(row, col)                                    ?has-helpers
%let put queens[$row] = $col                                ?has-queens
%let lift queens[$row] = -1                                 ?has-queens
%let put board[row][col] = 'Q'                              ?reads-board
%let lift board[row][col] = '.'                             ?reads-board
%let root solve($base)                                      ?!bitmask
%let root solve($base, 0, 0, 0)                             ?bitmask
%if has-board|has-solutions
import java.util.*;

%end
public class Queens {
    static final int n = $n;
    // {rows-from-1}                                        ?from-1
%if blocked
    static boolean[][] blocked = new boolean[n][n];         ?!from-1
    static boolean[][] blocked =                            ?from-1
        new boolean[n + 1][n + 1];                          ?from-1
%end
    static char[][] board = new char[$size][$size];         ?has-board
    static int[] queens = new int[$size];                   ?has-queens
%if has-helpers
    static boolean[] $columns = new boolean[$size];
    static boolean[] diag_sum = new boolean[$sums];
    static boolean[] diag_diff = new boolean[2 * n - 1];
%end
    static final long full = (1L << n) - 1;                 ?bitmask
%if scan
    static final int[][] directions = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
        {0, 1}, {1, -1}, {1, 0}, {1, 1}};
%end
    static List<List<String>> solutions =                   ?has-solutions
        new ArrayList<>();                                  ?has-solutions

    static $result solve(int $row) {                        ?!bitmask @start
    static $result solve(int $row,                          ?bitmask @start
            long $cols, long rising, long falling) {        ?bitmask
%if count
        if ($row $past n) return 1;                         ?tally @record
        if ($row $past n) return true;                      ?first @record
%else
        if ($row $past n) {
            record();                                       @record
            return;                                         ?void @record
            return true;                                    ?first @record
        }
%end
        long count = 0;                                     ?tally
%if bitmask
        long free = full & ~($cols | rising | falling);
        while (free != 0) {                                 @loop
            long bit = free & -free; // {lowest-bit}        @place:count
%if has-queens
            int $col = Long.numberOfTrailingZeros(bit);     ?!from-1
            int $col = Long.numberOfTrailingZeros(bit) + 1;   ?from-1
            $put;                                           @place
%end
            solve($row + 1, $cols | bit,                    ?void @call
                  (rising | bit) >> 1,                      ?void @call
                  ((falling | bit) << 1) & full);           ?void @call
            count += solve($row + 1, $cols | bit,           ?tally @call
                           (rising | bit) >> 1,             ?tally @call
                           ((falling | bit) << 1) & full);  ?tally @call
            if (solve($row + 1, $cols | bit,                ?first @call
                      (rising | bit) >> 1,                  ?first @call
                      ((falling | bit) << 1) & full))       ?first @call
                return true;                                ?first @pass
            $lift;                                          ?has-queens @undo
            free ^= bit;                                    @undo:count
%else
        for (int $col = $base; $col $within n; $col++) {    @loop
            if ($columns[$col]) continue; // {in-use}  ?permutation
            if (blocked[row][col]) continue;                ?blocked @blocked
%if sets-down
            $put;                                           @place
            if (clashes($row, $col)) {                      ?slope @reject
            if (!isValid(row, col)) {                       ?row-scan @reject
            if (anyClash()) {                               ?scan @reject
                $lift;                                      @reject
                continue;                                   @reject
            }
%else
            int s = row + col, d = row - col + n - 1;       ?has-diagonals
            if ($columns[$col] || diag_sum[s] || diag_diff[d])   ?arrays|no-undo @reject
                continue;                                   ?arrays|no-undo @reject
            if (diag_sum[s] || diag_diff[d]) continue;      ?permutation @reject
            if (!isValid(row, col)) continue;               ?rays @reject
            $put;                                           @place
%end
            solve($row + 1);                                ?void @call
            count += solve($row + 1);                       ?tally @call
            if (solve($row + 1)) return true;               ?first @call
            $lift;                                          @undo
%end
        }
        return false;                                       ?first
        return count;                                       ?tally
    }

%if has-helpers
    static void place(int row, int col) {
        board[row][col] = 'Q';                              ?has-board
        $columns[$col] = true;
        diag_sum[row + col] = true;
        diag_diff[row - col + n - 1] = true;
    }

    static void undo(int row, int col) {                    @helper:no-undo
        board[row][col] = '.';                              ?has-board @mistake:no-undo @omission:no-undo
%if !no-undo
        $columns[$col] = false;
        diag_sum[row + col] = false;
        diag_diff[row - col + n - 1] = false;
%end
    }

%end
%if slope
    static boolean clashes(int $row, int $col) {
        for (int $r = $base; $r < $row; $r++) {
            int $c = queens[$r];
            if ($c == $col || Math.abs($c - $col) == $row - $r)
                return true;
        }
        return false;
    }

%end
%if row-scan
    static boolean isValid(int row, int col) {
        for (int $r = $base; $r < $row; $r++)
            for (int $c = $base; $c $within n; $c++)
                if (board[r][c] == 'Q' && ($c == $col
                        || Math.abs($c - $col) == $row - $r))
                    return false;
        return true;
    }

%end
%if rays
    static boolean isValid(int row, int col) {
        // {$up}
        for (int $r = $row - 1; $r >= $base; $r--)
            if ($in_line == 'Q') return false;
        // {up-left}
        for (int r = row - 1, c = col - 1;
             r >= $base && c >= $base; r--, c--)
            if (board[r][c] == 'Q') return false;
        // {$up_right}
        for (int $r = $row - 1, $c = $col + 1;
             $r >= $base && $c $within n; $r--, $c++)
            if (board[r][c] == 'Q') return false;
        return true;
    }

%end
%if scan
    static boolean anyClash() {
        for (int $r = $base; $r $within n; $r++)
            for (int $c = $base; $c $within n; $c++)
                if (board[r][c] == 'Q' && seesQueen(r, c))
                    return true;
        return false;
    }

    static boolean seesQueen(int row, int col) {
        for (int[] direction : directions) {
            int d$r = direction[0], d$c = direction[1];
            int r = row + dr, c = col + dc;
            while ($base <= r && r $within n && $base <= c && c $within n) {
                if (board[r][c] == 'Q') return true;
                r += dr;
                c += dc;
            }
        }
        return false;
    }

%end
%if has-solutions
    static void record() {
        List<String> lines = new ArrayList<>();
%if has-board
        for (char[] line : board)                           ?!from-1
            lines.add(new String(line));                    ?!from-1
        for (int r = 1; r <= n; r++)                        ?from-1
            lines.add(new String(board[r], 1, n));          ?from-1
%else
        for (int r = $base; r $within n; r++) {
            StringBuilder line = new StringBuilder();
            for (int c = $base; c $within n; c++)
                line.append(queens[$r] == $c ? 'Q' : '.');
            lines.add(line.toString());
        }
%end
        solutions.add(lines);
    }

%end
    public static void main(String[] args) {
        for (char[] line : board) Arrays.fill(line, '.');   ?has-board
%if blocked
        int[][] squares = {$blocked};
        for (int[] square : squares)
            blocked[square[0]][square[1]] = true;
%end
        long count = $root;                                 ?tally
        int count = $root ? 1 : 0;                          ?count ?first
        $root;                                              ?has-solutions
        int count = solutions.size();                       ?has-solutions
        System.out.println("Solutions: " + count);
%if has-solutions
        for (List<String> found : solutions) {
            System.out.println();
            found.forEach(System.out::println);
        }
%end
    }
}
