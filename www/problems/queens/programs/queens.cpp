%% The methods that test squares, and the mistake no-undo. tools/listings.js explains the notation.
%let result void                                            ?void
%let result long long                                       ?tally
%let result bool                                            ?first
%let put place(row, col)                                    ?has-helpers
%let lift undo(row, col)                                    ?has-helpers
%let put queens[$row] = $col                                ?has-queens
%let lift queens[$row] = -1                                 ?has-queens
%let put board[row][col] = 'Q'                              ?reads-board
%let lift board[row][col] = '.'                             ?reads-board
#include <cstdlib>                                          ?slope|row-scan
#include <iostream>
#include <set>                                              ?blocked
#include <string>                                           ?has-board
#include <vector>                                           ?has-board|has-queens
using namespace std;

const int n = $n;
// {rows-from-1}                                            ?from-1
set<pair<int, int>> blocked{$blocked};                      ?blocked
vector<string> board($size, string($size, '.'));            ?has-board
vector<int> queens($size, -1);                              ?has-queens
%if has-helpers
bool $columns[$size];
bool diag_sum[$sums], diag_diff[2 * n - 1];
%end
%if scan
const int directions[8][2] = {
    {-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
    {0, 1}, {1, -1}, {1, 0}, {1, 1}};
%end
vector<vector<string>> solutions;                           ?has-solutions ?has-board
vector<vector<int>> solutions;                              ?has-solutions ?has-queens

%if has-helpers
void place(int row, int col) {
    board[row][col] = 'Q';                                  ?has-board
    $columns[$col] = true;
    diag_sum[row + col] = true;
    diag_diff[row - col + n - 1] = true;
}

void undo(int row, int col) {                               @helper:no-undo
    board[row][col] = '.';                                  ?has-board @mistake:no-undo @omission:no-undo
%if !no-undo
    $columns[$col] = false;
    diag_sum[row + col] = false;
    diag_diff[row - col + n - 1] = false;
%end
}
%end
%if slope
bool clashes(int $row, int $col) {
    for (int $r = $base; $r < $row; $r++) {
        int $c = queens[$r];
        if ($c == $col || abs($c - $col) == $row - $r)
            return true;
    }
    return false;
}
%end
%if row-scan
bool isValid(int row, int col) {
    for (int $r = $base; $r < $row; $r++)
        for (int $c = $base; $c $within n; $c++)
            if (board[r][c] == 'Q')
                if ($c == $col || abs($c - $col) == $row - $r)
                    return false;
    return true;
}
%end
%if rays
bool isValid(int row, int col) {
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
bool seesQueen(int row, int col) {
    for (const auto& direction : directions) {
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

bool anyClash() {
    for (int $r = $base; $r $within n; $r++)
        for (int $c = $base; $c $within n; $c++)
            if (board[r][c] == 'Q' && seesQueen(r, c))
                return true;
    return false;
}
%end

$result solve(int $row) {                                   @start
%if count
    if ($row $past n) return 1;                             ?tally @record
    if ($row $past n) return true;                          ?first @record
%else
    if ($row $past n) {
        solutions.push_back(board);                         ?has-board @record
        solutions.push_back(queens);                        ?has-queens @record
        return;                                             ?void @record
        return true;                                        ?first @record
    }
%end
    long long count = 0;                                    ?tally
    for (int $col = $base; $col $within n; $col++) {        @loop
        if ($columns[$col]) continue; // {in-use}  ?permutation
        if (blocked.count({row, col})) continue;            ?blocked @blocked
%if sets-down
        $put;                                               @place
        if (clashes($row, $col)) {                          ?slope @reject
        if (!isValid(row, col)) {                           ?row-scan @reject
        if (anyClash()) {                                   ?scan @reject
            $lift;                                          @reject
            continue;                                       @reject
        }
%else
        int s = row + col, d = row - col + n - 1;           ?has-diagonals
        if ($columns[$col] || diag_sum[s] || diag_diff[d])  ?arrays|no-undo @reject
            continue;                                       ?arrays|no-undo @reject
        if (diag_sum[s] || diag_diff[d]) continue;          ?permutation @reject
        if (!isValid(row, col)) continue;                   ?rays @reject
        $put;                                               @place
%end
        solve($row + 1);                                    ?void @call
        count += solve($row + 1);                           ?tally @call
        if (solve($row + 1)) return true;                   ?first @call
        $lift;                                              @undo
    }
    return false;                                           ?first
    return count;                                           ?tally
}

int main() {
%if count
    cout << "Solutions: " << solve($base) << "\n";
%else
    solve($base);
    cout << "Solutions: " << solutions.size() << "\n";
    for (const auto& found : solutions) {
        cout << "\n";
%if has-board
        for (const auto& line : found)                      ?!from-1
            cout << line << "\n";                           ?!from-1
        for (int r = 1; r <= n; r++)                        ?from-1
            cout << found[r].substr(1) << "\n";             ?from-1
%else
        for (int r = $base; r $within n; r++) {
            for (int c = $base; c $within n; c++)
                cout << (found[$r] == $c ? 'Q' : '.');
            cout << "\n";
        }
%end
    }
%end
    return 0;
}
