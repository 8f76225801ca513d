class Solution:
    def knightTours(self, rows: int, cols: int) -> list[list[list[int]]]:
        dr = [-2, -2, -1, -1, 1, 1, 2, 2]
        dc = [-1, 1, -2, 2, -2, 2, -1, 1]
        board = [[0] * cols for _ in range(rows)]
        result = []

        def around(row, col):
            cells = []
            for k in range(8):
                r, c = row + dr[k], col + dc[k]
                if 0 <= r < rows and 0 <= c < cols:
                    cells.append((r, c))
            return cells

        def jump(row, col, step):
            if step == rows * cols:
                tour = [line[:] for line in board]
                result.append(tour)
                return
            for r, c in around(row, col):
                if board[r][c] != 0:
                    continue
                board[r][c] = step + 1
                jump(r, c, step + 1)
                board[r][c] = 0

        board[0][0] = 1
        jump(0, 0, 1)
        return result
