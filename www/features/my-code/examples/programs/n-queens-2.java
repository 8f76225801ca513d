class Solution {
    List<Integer> queens = new ArrayList<>();
    int n, count;

    public int totalNQueens(int n) {
        this.n = n;
        place(0);
        return count;
    }

    void place(int row) {
        if (row == n) {
            count += 1;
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
}
