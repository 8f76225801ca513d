class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        result = []
        queens = []

        def attacked(row, col):
            for r, c in enumerate(queens):
                if abs(col - c) in (0, row - r):
                    return True
            return False

        def draw(c):
            return "." * c + "Q" + "." * (n - c - 1)

        def place(row):
            if row == n:
                board = [draw(c) for c in queens]
                result.append(board)
                return
            for col in range(n):
                if attacked(row, col):
                    continue
                queens.append(col)
                place(row + 1)
                queens.pop()

        place(0)
        return result
