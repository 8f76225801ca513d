class Solution {
    int[] dr = {1, 0, 0, -1};
    int[] dc = {0, -1, 1, 0};
    char[][] board;
    String word;

    public boolean exist(char[][] board, String word) {
        this.board = board;
        this.word = word;
        List<int[]> starts = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                starts.add(new int[] {r, c});
            }
        }
        return walk(0, starts);
    }

    boolean walk(int i, List<int[]> cells) {
        if (i == word.length()) return true;
        for (int[] cell : cells) {
            int r = cell[0], c = cell[1];
            if (board[r][c] != word.charAt(i)) continue;
            board[r][c] = '#';
            boolean found = walk(i + 1, around(r, c));
            board[r][c] = word.charAt(i);
            if (found) return true;
        }
        return false;
    }

    List<int[]> around(int row, int col) {
        List<int[]> cells = new ArrayList<>();
        for (int k = 0; k < 4; k++) {
            int r = row + dr[k], c = col + dc[k];
            if (r < 0 || r >= board.length) continue;
            if (c < 0 || c >= board[0].length) continue;
            cells.add(new int[] {r, c});
        }
        return cells;
    }
}
