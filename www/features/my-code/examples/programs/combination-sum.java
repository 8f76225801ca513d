class Solution {
    List<List<Integer>> result = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    int[] items;

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        items = candidates;
        pick(0, target);
        return result;
    }

    void pick(int start, int left) {
        if (left == 0) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < items.length; i++) {
            if (items[i] > left) continue;
            path.add(items[i]);
            pick(i, left - items[i]);
            path.remove(path.size() - 1);
        }
    }
}
