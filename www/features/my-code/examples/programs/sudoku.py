class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        blanks = []
        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    blanks.append((r, c))

        def clashes(row, col, digit):
            for k in range(9):
                r = row - row % 3 + k // 3
                c = col - col % 3 + k % 3
                if board[row][k] == digit:
                    return True
                if board[k][col] == digit:
                    return True
                if board[r][c] == digit:
                    return True
            return False

        def fill(i):
            if i == len(blanks):
                return True
            row, col = blanks[i]
            for digit in "123456789":
                if clashes(row, col, digit):
                    continue
                board[row][col] = digit
                if fill(i + 1):
                    return True
                board[row][col] = "."
            return False

        fill(0)
