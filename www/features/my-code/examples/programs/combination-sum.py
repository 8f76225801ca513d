class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        result = []
        path = []

        def pick(start, left):
            if left == 0:
                result.append(path[:])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    continue
                path.append(candidates[i])
                pick(i, left - candidates[i])
                path.pop()

        pick(0, target)
        return result
