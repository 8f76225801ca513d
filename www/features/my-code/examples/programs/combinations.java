class Solution {
    List<List<Integer>> result = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    int n, k;

    public List<List<Integer>> combine(int n, int k) {
        this.n = n;
        this.k = k;
        pick(1);
        return result;
    }

    void pick(int start) {
        if (path.size() == k) {
            result.add(new ArrayList<>(path));
            return;
        }
        int needed = k - path.size();
        for (int x = start; x <= n; x++) {
            if (n - x + 1 < needed) continue;
            path.add(x);
            pick(x + 1);
            path.remove(path.size() - 1);
        }
    }
}
