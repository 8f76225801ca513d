class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        items = sorted(candidates)
        result = []
        path = []

        def pick(start, left):
            if left == 0:
                result.append(path[:])
                return
            for i in range(start, len(items)):
                x = items[i]
                if i > start and x == items[i - 1]:
                    continue
                if x > left:
                    continue
                path.append(x)
                pick(i + 1, left - x)
                path.pop()

        pick(0, target)
        return result
