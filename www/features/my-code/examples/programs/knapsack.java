class Solution {
    int[] weights, values;
    int capacity, best, weight, value;

    public int bestKnapsackValue(int[] weights, int[] values, int capacity) {
        this.weights = weights;
        this.values = values;
        this.capacity = capacity;
        pack(0);
        return best;
    }

    void pack(int i) {
        if (i == weights.length) {
            best = Math.max(best, value);
            return;
        }
        int rest = Arrays.stream(values).skip(i + 1).sum();
        for (boolean take : List.of(true, false)) {
            int w = take ? weights[i] : 0;
            int v = take ? values[i] : 0;
            if (weight + w > capacity) continue;
            if (value + v + rest <= best) continue;
            weight += w;
            value += v;
            pack(i + 1);
            value -= v;
            weight -= w;
        }
    }
}
