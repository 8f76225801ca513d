class Solution {
    int[] dr = {1, 0, 0, -1};
    int[] dc = {0, -1, 1, 0};
    List<String> result = new ArrayList<>();
    StringBuilder path = new StringBuilder();
    int[][] maze;
    boolean[][] seen;
    int rows, cols;

    public List<String> mazePaths(int[][] maze) {
        this.maze = maze;
        rows = maze.length;
        cols = maze[0].length;
        seen = new boolean[rows][cols];
        if (maze[0][0] == 1) {
            seen[0][0] = true;
            walk(0, 0);
        }
        return result;
    }

    void walk(int row, int col) {
        if (row == rows - 1 && col == cols - 1) {
            result.add(path.toString());
            return;
        }
        for (char move : "DLRU".toCharArray()) {
            int k = "DLRU".indexOf(move);
            int r = row + dr[k], c = col + dc[k];
            if (!inside(r, c)) continue;
            if (maze[r][c] == 0) continue;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            path.append(move);
            walk(r, c);
            path.setLength(path.length() - 1);
            seen[r][c] = false;
        }
    }

    boolean inside(int r, int c) {
        return r >= 0 && r < rows && c >= 0 && c < cols;
    }
}
