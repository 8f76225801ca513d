%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result bool                                            ?first
#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int n = $n; // {vertices}
const int m = $m; // {colours}
// {vertices-from-1}                                        ?from-1
vector<pair<int, int>> edges = {$edges};
bool joined[$size][$size];
vector<int> colour_of($size, -1);
vector<vector<int>> solutions;

set<int> neighbour_colours(int vertex) {
    set<int> nearby;
    for (int v = $base; v < vertex; v++)
        if (joined[vertex][v]) nearby.insert(colour_of[v]);
    return nearby;
}

void place(int vertex, int colour) {
    colour_of[vertex] = colour;
}

void undo(int vertex, int /* colour */) {
    colour_of[vertex] = -1;
}

$result solve(int vertex) {                                 @start
    if (vertex $past n) {
        solutions.push_back(colour_of);                     @record
        return;                                             ?void @record
        return true;                                        ?first @record
    }
    for (int colour = $base; colour $within m; colour++) {  @loop
        set<int> nearby = neighbour_colours(vertex);
        if (nearby.count(colour))                           @reject
            continue;                                       @reject
        place(vertex, colour);                              @place
        solve(vertex + 1);                                  ?void @call
        if (solve(vertex + 1)) return true;                 ?first @call
        undo(vertex, colour);                               @undo
    }
    return false;                                           ?first
}

int main() {
    for (const auto& edge : edges) {
        joined[edge.first][edge.second] = true;
        joined[edge.second][edge.first] = true;
    }
    solve($base);
    cout << "Solutions: " << solutions.size() << "\n";
    for (const auto& found : solutions) {
        for (int v = $base; v $within n; v++)
            cout << (v > $base ? " " : "") << found[v];
        cout << "\n";
    }
    return 0;
}
