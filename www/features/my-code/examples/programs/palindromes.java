class Solution {
    List<List<String>> result = new ArrayList<>();
    List<String> path = new ArrayList<>();
    String s;

    public List<List<String>> partition(String s) {
        this.s = s;
        cut(0);
        return result;
    }

    void cut(int start) {
        if (start == s.length()) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) {
            String piece = s.substring(start, end);
            if (!piece.equals(reversed(piece))) continue;
            path.add(piece);
            cut(end);
            path.remove(path.size() - 1);
        }
    }

    String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
