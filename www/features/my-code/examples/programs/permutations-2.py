class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        items = sorted(nums)
        result = []
        path = []
        used = [False] * len(items)

        def arrange():
            if len(path) == len(items):
                result.append(path[:])
                return
            for i in range(len(items)):
                if used[i]:
                    continue
                x = items[i]
                twin = i > 0 and x == items[i - 1]
                if twin and not used[i - 1]:
                    continue
                used[i] = True
                path.append(x)
                arrange()
                path.pop()
                used[i] = False

        arrange()
        return result
