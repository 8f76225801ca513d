class Solution {
    List<List<Integer>> result = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    int[] items;

    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        items = candidates.clone();
        Arrays.sort(items);
        pick(0, target);
        return result;
    }

    void pick(int start, int left) {
        if (left == 0) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < items.length; i++) {
            int x = items[i];
            if (i > start && x == items[i - 1]) continue;
            if (x > left) continue;
            path.add(x);
            pick(i + 1, left - x);
            path.remove(path.size() - 1);
        }
    }
}
