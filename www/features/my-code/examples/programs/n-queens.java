class Solution {
    List<List<String>> result = new ArrayList<>();
    List<Integer> queens = new ArrayList<>();
    int n;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        place(0);
        return result;
    }

    void place(int row) {
        if (row == n) {
            result.add(draw());
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(row, col)) continue;
            queens.add(col);
            place(row + 1);
            queens.remove(queens.size() - 1);
        }
    }

    boolean attacked(int row, int col) {
        for (int r = 0; r < row; r++) {
            int gap = Math.abs(col - queens.get(r));
            if (gap == 0 || gap == row - r) return true;
        }
        return false;
    }

    List<String> draw() {
        List<String> board = new ArrayList<>();
        for (int c : queens) {
            board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
        }
        return board;
    }
}
