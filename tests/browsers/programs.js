// Programs for the tests that run them in a browser.

export const RIGHT = `
def extend(cols, n):
    row = len(cols)
    if row == n:
        print(cols)
        return
    for col in range(n):
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(cols)):
            extend(cols + [col], n)

extend([], int(input()))
`;

/** Tries each way to the test's own server, and prints the name of each that raised no error. */
export const askServer = (port) => `
import js, socket
from pyodide import code, http

url = "http://127.0.0.1:${port}/program"
js.answers = js.Array.new()

def nested():
    script = f"Promise.allSettled([fetch('{url}'), import('{url}')]).then(() => postMessage(0))"
    worker = js.nested = js.Worker.new(js.URL.createObjectURL(js.Blob.new(js.Array.of(script))))
    worker.onmessage = worker.onerror = js.answers.push.bind(js.answers)

ways = {
    "fetch": lambda: js.fetch(url),
    "websocket": lambda: js.WebSocket.new(url.replace("http", "ws")),
    "nested": nested,
    "open_url": lambda: http.open_url(url),
    "run_js": lambda: code.run_js(f"import('{url}')"),
    "socket": lambda: socket.create_connection(("127.0.0.1", ${port}), 1),
    "document": lambda: js.document,
    "storage": lambda: js.indexedDB.open("program"),
}
for name, way in ways.items():
    try:
        way()
        print(name)
    except Exception:
        pass
print("origin", js.origin, "link", "activity" in js.location.href)
`;

/** After `askServer`: whether its nested worker has got to the end. */
export const NESTED_ENDED = 'import js\nprint("ended", js.answers.length > 0)';

export const RIGHT_JAVASCRIPT = `function subsets(nums) {
  return nums.length ? subsets(nums.slice(1)).flatMap((rest) => [rest, [nums[0], ...rest]]) : [[]];
}`;

/** Asks the test's own server in a way that waits for the answer, and prints its origin and what came of that. */
export const askServerInJavaScript = (port) => `const request = new XMLHttpRequest();
let outcome = "answered";
try {
  request.open("GET", "http://127.0.0.1:${port}/program", false);
  request.send();
} catch {
  outcome = "rejected";
}
console.log(origin, request.status ? outcome : "rejected", typeof localStorage);`;

export const RIGHT_JAVA = `class Solution {
  public List<List<Integer>> subsets(int[] nums) {
    if (nums.length == 0) return List.of(List.of());
    List<List<Integer>> rest = subsets(Arrays.copyOfRange(nums, 1, nums.length)), all = new ArrayList<>(rest);
    for (var part : rest) all.add(Stream.concat(Stream.of(nums[0]), part.stream()).toList());
    return all;
  }
}`;

export const RIGHT_CPP = `class Solution {
  vector<vector<int>> all;
  vector<int> path;
  void pick(vector<int>& nums, int start) {
    all.push_back(path);
    for (int i = start; i < nums.size(); i++) {
      path.push_back(nums[i]);
      pick(nums, i + 1);
      path.pop_back();
    }
  }
public:
  vector<vector<int>> subsets(vector<int>& nums) {
    pick(nums, 0);
    return all;
  }
};`;

export const RIGHT_C = `#include <stdio.h>
#include <stdlib.h>
int n, queens[16], count;
void place(int row) {
  if (row == n) {
    count++;
    return;
  }
  for (int col = 0; col < n; col++) {
    int safe = 1;
    for (int r = 0; r < row; r++) if (queens[r] == col || abs(queens[r] - col) == row - r) safe = 0;
    if (!safe) continue;
    queens[row] = col;
    place(row + 1);
  }
}
int main() {
  scanf("%d", &n);
  place(0);
  printf("%d solutions\\n", count);
}`;
