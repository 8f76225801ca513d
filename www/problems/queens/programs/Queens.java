%% The methods arrays, slope, scan and bitmask. tools/listings.js explains the notation.
%let result void                                            ?void
%let result long                                            ?tally
%let result boolean                                         ?first
%let has-queens                                             ?slope|bitmask
%let has-board                                              ?!has-queens|count
%let put place(row, col)                                    ?arrays
%let lift undo(row, col)                                    ?arrays
%let put queens[$row] = $col                                ?has-queens
%let lift queens[$row] = -1                                 ?has-queens
%let put board[row][col] = true                             ?scan
%let lift board[row][col] = false                           ?scan
%if !count
import java.util.ArrayList;
import java.util.List;

%end
public class Queens {
    static final int n = $n;
    // Rows and columns run from 1.                         ?from-1
    static boolean[][] board = new boolean[$size][$size];   ?has-board
    static int[] queens = new int[$size];                   ?has-queens
%if arrays
    static boolean[] $columns = new boolean[$size];
    static boolean[] diag_sum = new boolean[$sums];
    static boolean[] diag_diff = new boolean[2 * n - 1];
%end
    static final long full = (1L << n) - 1;                 ?bitmask ?!from-1
    static final long full = ((1L << n) - 1) << 1;          ?bitmask ?from-1
%if scan
    static final int[][] directions = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
        {0, 1}, {1, -1}, {1, 0}, {1, 1}};
%end
    static List<List<String>> solutions = new ArrayList<>();   ?!count

    static $result solve(int $row) {                        ?!bitmask @start
    static $result solve(int $row,                          ?bitmask @start
            long $cols, long $left, long $right) {          ?bitmask
        if ($row $past n) {
            record();                                       ?!count @record
            return;                                         ?void @record
            return 1;                                       ?tally @record
            return true;                                    ?first @record
        }
        long count = 0;                                     ?tally
%if bitmask
        long free = full & ~($cols | $left | $right);
        while (free != 0) {                                 @loop
            long bit = free & -free; // the lowest set bit
            free ^= bit;
            int $col = Long.numberOfTrailingZeros(bit);
%else
        for (int $col = $base; $col $within n; $col++) {    @loop
%end
%if arrays
            int s = row + col, d = row - col + n - 1;
            if ($columns[$col] || diag_sum[s] || diag_diff[d])   @reject
                continue;                                   @reject
%end
            $put;                                           @place
%if slope|scan
            if (clashes($row, $col)) {                      ?slope @reject
            if (anyClash()) {                               ?scan @reject
                $lift;                                      @reject
                continue;                                   @reject
            }
%end
%if bitmask
            solve($row + 1, $cols | bit,                    ?!first @call
                  ($left | bit) >> 1, ($right | bit) << 1); ?!first @call
            if (solve($row + 1, $cols | bit,                ?first @call
                      ($left | bit) >> 1, ($right | bit) << 1))   ?first @call
                return true;                                ?first
%else
            solve($row + 1);                                ?void @call
            count += solve($row + 1);                       ?tally @call
            if (solve($row + 1)) return true;               ?first @call
%end
            $lift;                                          @undo
        }
        return false;                                       ?first
        return count;                                       ?tally
    }

%if arrays
    static void place(int row, int col) {
        board[row][col] = true;                             ?has-board
        $columns[$col] = true;
        diag_sum[row + col] = true;
        diag_diff[row - col + n - 1] = true;
    }

    static void undo(int row, int col) {
        board[row][col] = false;                            ?has-board
        $columns[$col] = false;
        diag_sum[row + col] = false;
        diag_diff[row - col + n - 1] = false;
    }

%end
%if slope
    static boolean clashes(int $row, int $col) {
        for (int $r = $base; $r < $row; $r++) {
            int $c = queens[$r];
            if ($c == $col || r + c == row + col
                    || r - c == row - col) return true;
        }
        return false;
    }

%end
%if scan
    static boolean anyClash() {
        for (int $r = $base; $r $within n; $r++)
            for (int $c = $base; $c $within n; $c++)
                if (board[r][c] && seesQueen(r, c)) return true;
        return false;
    }

    static boolean seesQueen(int row, int col) {
        for (int[] direction : directions) {
            int d$r = direction[0], d$c = direction[1];
            int r = row + dr, c = col + dc;
            while ($base <= r && r $within n && $base <= c && c $within n) {
                if (board[r][c]) return true;
                r += dr;
                c += dc;
            }
        }
        return false;
    }

%end
%if !count
    static void record() {
        List<String> lines = new ArrayList<>();
        for (int r = $base; r $within n; r++) {
            StringBuilder line = new StringBuilder();
            for (int c = $base; c $within n; c++)
                line.append(board[r][c] ? 'Q' : '.');       ?has-board
                line.append(queens[$r] == $c ? 'Q' : '.');  ?has-queens
            lines.add(line.toString());
        }
        solutions.add(lines);
    }

%end
    public static void main(String[] args) {
%if count
        System.out.println("Solutions: " + solve($base));   ?tally
        System.out.println("Solutions: " + (solve($base) ? 1 : 0));   ?first
%else
        solve($base);                                       ?!bitmask
        solve($base, 0, 0, 0);                              ?bitmask
        System.out.println("Solutions: " + solutions.size());
        for (List<String> found : solutions)
            System.out.println("\n" + String.join("\n", found));
%end
    }
}
