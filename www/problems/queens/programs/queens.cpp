%% The method arrays. tools/listings.js explains the notation.
%let result void                                            ?void
%let result long long                                       ?tally
%let result bool                                            ?first
#include <iostream>
#include <string>                                           ?!count
#include <vector>                                           ?!count
using namespace std;

const int n = $n;
// Rows and columns run from 1.                             ?from-1
vector<string> board($size, string($size, '.'));            ?!count
bool $columns[$size], diag_sum[$sums], diag_diff[2 * n - 1];
vector<vector<string>> solutions;                           ?!count

void place(int row, int col) {
    board[row][col] = 'Q';                                  ?!count
    $columns[$col] = true;
    diag_sum[row + col] = true;
    diag_diff[row - col + n - 1] = true;
}

void undo(int row, int col) {
    board[row][col] = '.';                                  ?!count
    $columns[$col] = false;
    diag_sum[row + col] = false;
    diag_diff[row - col + n - 1] = false;
}

$result solve(int $row) {                                   @start
%if count
    if ($row $past n) return 1;                             ?tally @record
    if ($row $past n) return true;                          ?first @record
%else
    if ($row $past n) {
        solutions.push_back(board);                         @record
        return;                                             ?void @record
        return true;                                        ?first @record
    }
%end
    long long count = 0;                                    ?tally
    for (int $col = $base; $col $within n; $col++) {        @loop
        int s = row + col, d = row - col + n - 1;
        if ($columns[$col] || diag_sum[s] || diag_diff[d]) continue;   @reject
        place(row, col);                                    @place
        solve($row + 1);                                    ?void @call
        count += solve($row + 1);                           ?tally @call
        if (solve($row + 1)) return true;                   ?first @call
        undo(row, col);                                     @undo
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
        for (const auto& line : found) cout << line << "\n";   ?!from-1
        for (int r = 1; r <= n; r++)                        ?from-1
            cout << found[r].substr(1) << "\n";             ?from-1
    }
%end
    return 0;
}
