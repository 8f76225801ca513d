class Solution {
    List<int[]> blanks = new ArrayList<>();
    char[][] board;

    public void solveSudoku(char[][] board) {
        this.board = board;
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') blanks.add(new int[] {r, c});
            }
        }
        fill(0);
    }

    boolean fill(int i) {
        if (i == blanks.size()) return true;
        int row = blanks.get(i)[0], col = blanks.get(i)[1];
        for (char digit = '1'; digit <= '9'; digit++) {
            if (clashes(row, col, digit)) continue;
            board[row][col] = digit;
            if (fill(i + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    boolean clashes(int row, int col, char digit) {
        for (int k = 0; k < 9; k++) {
            int r = row - row % 3 + k / 3;
            int c = col - col % 3 + k % 3;
            if (board[row][k] == digit) return true;
            if (board[k][col] == digit) return true;
            if (board[r][c] == digit) return true;
        }
        return false;
    }
}
