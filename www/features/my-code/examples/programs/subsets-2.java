class Solution {
    List<List<Integer>> result = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    int[] items;

    public List<List<Integer>> subsetsWithDup(int[] nums) {
        items = nums.clone();
        Arrays.sort(items);
        pick(0);
        return result;
    }

    void pick(int start) {
        result.add(new ArrayList<>(path));
        for (int i = start; i < items.length; i++) {
            int x = items[i];
            if (i > start && x == items[i - 1]) continue;
            path.add(x);
            pick(i + 1);
            path.remove(path.size() - 1);
        }
    }
}
