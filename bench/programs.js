// One model-written script in each language, which no part of My code was tuned on. It counts the orders of 1 to n
// in which no neighbours differ by one.

/** @param {string} head @param {string} print @returns {(n: number) => string} */
const inC = (head, print) => (n) =>
  `${head}
#define N ${n}
int order[N], used[N + 1], total;
void extend(int length) {
    if (length == N) { total++; return; }
    for (int next = 1; next <= N; next++) {
        if (used[next] || (length > 0 && abs(next - order[length - 1]) == 1)) continue;
        used[next] = 1;
        order[length] = next;
        extend(length + 1);
        used[next] = 0;
    }
}
int main() { extend(0); ${print}; }
`;

/**
 * `commands` run the file on the user's own computer.
 * @type {Record<string, { source: (n: number) => string, file: string, commands: string[][] }>}
 */
export const PROGRAMS = {
  Python: {
    file: "main.py",
    commands: [["python3", "main.py"]],
    source: (n) => `order = []
def extend(n):
    if len(order) == n:
        return 1
    total = 0
    for following in range(1, n + 1):
        if following in order or (order and abs(following - order[-1]) == 1):
            continue
        order.append(following)
        total += extend(n)
        order.pop()
    return total
print(extend(${n}))
`,
  },
  JavaScript: {
    file: "main.js",
    commands: [["node", "main.js"]],
    source: (n) => `const order = [];
function extend(n) {
  if (order.length === n) return 1;
  let total = 0;
  for (let next = 1; next <= n; next++) {
    if (order.includes(next) || Math.abs(next - order.at(-1)) === 1) continue;
    order.push(next);
    total += extend(n);
    order.pop();
  }
  return total;
}
console.log(extend(${n}));
`,
  },
  Java: {
    file: "Main.java",
    commands: [["java", "Main.java"]],
    source: (n) => `import java.util.*;
public class Main {
    static List<Integer> order = new ArrayList<>();
    static int extend(int n) {
        if (order.size() == n) return 1;
        int total = 0;
        for (int next = 1; next <= n; next++) {
            if (order.contains(next)) continue;
            if (!order.isEmpty() && Math.abs(next - order.get(order.size() - 1)) == 1) continue;
            order.add(next);
            total += extend(n);
            order.remove(order.size() - 1);
        }
        return total;
    }
    public static void main(String[] args) { System.out.println(extend(${n})); }
}
`,
  },
  "C++": {
    file: "main.cpp",
    commands: [["g++", "main.cpp"], ["./a.out"]],
    source: inC("#include <bits/stdc++.h>\nusing namespace std;", "cout << total << endl"),
  },
  C: {
    file: "main.c",
    commands: [["gcc", "main.c"], ["./a.out"]],
    source: inC("#include <stdio.h>\n#include <stdlib.h>", 'printf("%d\\n", total)'),
  },
};
