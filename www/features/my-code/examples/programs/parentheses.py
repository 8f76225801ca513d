class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        result = []
        path = []

        def build(opened, closed):
            if closed == n:
                result.append("".join(path))
                return
            for char in "()":
                if char == "(" and opened == n:
                    continue
                if char == ")" and closed == opened:
                    continue
                path.append(char)
                if char == "(":
                    build(opened + 1, closed)
                else:
                    build(opened, closed + 1)
                path.pop()

        build(0, 0)
        return result
