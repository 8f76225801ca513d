class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        items = sorted(nums)
        result = []
        path = []

        def pick(start):
            result.append(path[:])
            for i in range(start, len(items)):
                x = items[i]
                if i > start and x == items[i - 1]:
                    continue
                path.append(x)
                pick(i + 1)
                path.pop()

        pick(0)
        return result
