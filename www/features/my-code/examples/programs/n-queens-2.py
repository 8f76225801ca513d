class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        queens = []

        def attacked(row, col):
            for r, c in enumerate(queens):
                if abs(col - c) in (0, row - r):
                    return True
            return False

        def place(row):
            nonlocal count
            if row == n:
                count += 1
                return
            for col in range(n):
                if attacked(row, col):
                    continue
                queens.append(col)
                place(row + 1)
                queens.pop()

        place(0)
        return count
