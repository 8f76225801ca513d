class Solution:
    def bestKnapsackValue(self, weights: list[int], values: list[int], capacity: int) -> int:
        best = 0
        weight = 0
        value = 0

        def pack(i):
            nonlocal best, weight, value
            if i == len(weights):
                best = max(best, value)
                return
            rest = sum(values[i + 1 :])
            for take in (True, False):
                w = weights[i] if take else 0
                v = values[i] if take else 0
                if weight + w > capacity:
                    continue
                if value + v + rest <= best:
                    continue
                weight += w
                value += v
                pack(i + 1)
                value -= v
                weight -= w

        pack(0)
        return best
