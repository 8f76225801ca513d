class Solution:
    def mazePaths(self, maze: list[list[int]]) -> list[str]:
        rows, cols = len(maze), len(maze[0])
        dr = {"D": 1, "L": 0, "R": 0, "U": -1}
        dc = {"D": 0, "L": -1, "R": 1, "U": 0}
        seen = [[False] * cols for _ in maze]
        result = []
        path = []

        def inside(r, c):
            return 0 <= r < rows and 0 <= c < cols

        def walk(row, col):
            if row == rows - 1 and col == cols - 1:
                result.append("".join(path))
                return
            for move in "DLRU":
                r = row + dr[move]
                c = col + dc[move]
                if not inside(r, c):
                    continue
                if maze[r][c] == 0:
                    continue
                if seen[r][c]:
                    continue
                seen[r][c] = True
                path.append(move)
                walk(r, c)
                path.pop()
                seen[r][c] = False

        if maze[0][0] == 1:
            seen[0][0] = True
            walk(0, 0)
        return result
