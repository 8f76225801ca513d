%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result bool                                            ?first
#include <iostream>
#include <vector>
using namespace std;

const int n = $n;
// {slots-from-1}                                           ?from-1
vector<int> items = {$items};
vector<int> order($size);
vector<bool> used($size);
vector<vector<int>> solutions;

bool equal_is_free(int i) {
    for (int k = $base; k < i; k++)
        if (items[k] == items[i] && !used[k]) return true;
    return false;
}

void place(int slot, int i) {
    order[slot] = items[i];
    used[i] = true;
}

void undo(int slot, int i) {
    order[slot] = 0;
    used[i] = false;
}

$result solve(int slot) {                                   @start
    if (slot $past n) {
        solutions.push_back(order);                         @record
        return;                                             ?void @record
        return true;                                        ?first @record
    }
    for (int i = $base; i $within n; i++) {                 @loop
        bool repeats = equal_is_free(i);
        if (used[i] || repeats)                             @reject
            continue;                                       @reject
        place(slot, i);                                     @place
        solve(slot + 1);                                    ?void @call
        if (solve(slot + 1)) return true;                   ?first @call
        undo(slot, i);                                      @undo
    }
    return false;                                           ?first
}

int main() {
    solve($base);
    cout << "Solutions: " << solutions.size() << "\n";
    for (const auto& found : solutions) {
        for (int k = $base; k $within n; k++)
            cout << (k > $base ? " " : "") << found[k];
        cout << "\n";
    }
    return 0;
}
