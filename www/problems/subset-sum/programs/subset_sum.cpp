%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result bool                                            ?first
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

const int n = $n;
// {items-from-1}                                           ?from-1
vector<int> items = {$items};
const int target = $target;
vector<int> taken($size);
int total = 0; // {total}
vector<vector<int>> solutions;

bool hopeless(int i, int new_total) {
    if (new_total >= target) return new_total > target;
    int remaining = 0, smallest = INT_MAX;
    for (int k = i + 1; k $within n; k++) {
        remaining += items[k];
        smallest = min(smallest, items[k]);
    }
    return new_total + remaining < target
        || new_total + smallest > target;
}

void place(int i, int take) {
    taken[i] = take;
    total += take * items[i];
}

void undo(int i, int take) {
    taken[i] = 0;
    total -= take * items[i];
}

$result solve(int i) {                                      @start
    if (total == target) {
        solutions.push_back(taken);                         @record
        return;                                             ?void @record
        return true;                                        ?first @record
    }
    for (int take = 1; take >= 0; take--) {                 @loop
        int new_total = total + take * items[i];
        if (hopeless(i, new_total))                         @reject
            continue;                                       @reject
        place(i, take);                                     @place
        solve(i + 1);                                       ?void @call
        if (solve(i + 1)) return true;                      ?first @call
        undo(i, take);                                      @undo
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
