class Solution {
  vector<int> weights, values;
  int capacity, best = 0, weight = 0, value = 0;

public:
  int bestKnapsackValue(vector<int>& weights,
      vector<int>& values, int capacity) {
    this->weights = weights;
    this->values = values;
    this->capacity = capacity;
    pack(0);
    return best;
  }

  void pack(int i) {
    if (i == weights.size()) {
      best = max(best, value);
      return;
    }
    int rest = accumulate(
        values.begin() + i + 1, values.end(), 0);
    for (bool take : {true, false}) {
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
};
