class Solution:
    def partition(self, s: str) -> list[list[str]]:
        result = []
        path = []

        def cut(start):
            if start == len(s):
                result.append(path[:])
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece != piece[::-1]:
                    continue
                path.append(piece)
                cut(end)
                path.pop()

        cut(0)
        return result
