class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        result = []
        path = []

        def pick(start):
            if len(path) == k:
                result.append(path[:])
                return
            needed = k - len(path)
            for x in range(start, n + 1):
                if n - x + 1 < needed:
                    continue
                path.append(x)
                pick(x + 1)
                path.pop()

        pick(1)
        return result
