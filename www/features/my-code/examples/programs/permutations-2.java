class Solution {
    List<List<Integer>> result = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    int[] items;
    boolean[] used;

    public List<List<Integer>> permuteUnique(int[] nums) {
        items = nums.clone();
        Arrays.sort(items);
        used = new boolean[items.length];
        arrange();
        return result;
    }

    void arrange() {
        if (path.size() == items.length) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int i = 0; i < items.length; i++) {
            if (used[i]) continue;
            int x = items[i];
            boolean twin = i > 0 && x == items[i - 1];
            if (twin && !used[i - 1]) continue;
            used[i] = true;
            path.add(x);
            arrange();
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
