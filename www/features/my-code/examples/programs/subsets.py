class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        result = []
        path = []

        def pick(start):
            result.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                pick(i + 1)
                path.pop()

        pick(0)
        return result
