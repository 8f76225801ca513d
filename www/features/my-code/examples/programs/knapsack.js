function bestKnapsackValue(weights, values, capacity) {
  let best = 0;
  let weight = 0;
  let value = 0;

  function pack(i) {
    if (i === weights.length) {
      best = Math.max(best, value);
      return;
    }
    const later = values.slice(i + 1);
    const rest = later.reduce((a, b) => a + b, 0);
    for (const take of [true, false]) {
      const w = take ? weights[i] : 0;
      const v = take ? values[i] : 0;
      if (weight + w > capacity) continue;
      if (value + v + rest <= best) continue;
      weight += w;
      value += v;
      pack(i + 1);
      value -= v;
      weight -= w;
    }
  }

  pack(0);
  return best;
}
