class Solution {
    int[] dr = {-2, -2, -1, -1, 1, 1, 2, 2};
    int[] dc = {-1, 1, -2, 2, -2, 2, -1, 1};
    List<int[][]> result = new ArrayList<>();
    int[][] board;

    public List<int[][]> knightTours(int rows, int cols) {
        board = new int[rows][cols];
        board[0][0] = 1;
        jump(0, 0, 1);
        return result;
    }

    void jump(int row, int col, int step) {
        if (step == board.length * board[0].length) {
            result.add(copy());
            return;
        }
        for (int[] cell : around(row, col)) {
            int r = cell[0], c = cell[1];
            if (board[r][c] != 0) continue;
            board[r][c] = step + 1;
            jump(r, c, step + 1);
            board[r][c] = 0;
        }
    }

    List<int[]> around(int row, int col) {
        List<int[]> cells = new ArrayList<>();
        for (int k = 0; k < 8; k++) {
            int r = row + dr[k], c = col + dc[k];
            if (r < 0 || r >= board.length) continue;
            if (c < 0 || c >= board[0].length) continue;
            cells.add(new int[] {r, c});
        }
        return cells;
    }

    int[][] copy() {
        int[][] tour = new int[board.length][];
        Arrays.setAll(tour, r -> board[r].clone());
        return tour;
    }
}
