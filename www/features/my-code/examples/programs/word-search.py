class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        dr = [1, 0, 0, -1]
        dc = [0, -1, 1, 0]

        def around(row, col):
            cells = []
            for k in range(4):
                r, c = row + dr[k], col + dc[k]
                if 0 <= r < rows and 0 <= c < cols:
                    cells.append((r, c))
            return cells

        def walk(i, cells):
            if i == len(word):
                return True
            for r, c in cells:
                if board[r][c] != word[i]:
                    continue
                board[r][c] = "#"
                found = walk(i + 1, around(r, c))
                board[r][c] = word[i]
                if found:
                    return True
            return False

        starts = []
        for r in range(rows):
            for c in range(cols):
                starts.append((r, c))
        return walk(0, starts)
