class Solution {
    List<String> result = new ArrayList<>();
    StringBuilder path = new StringBuilder();
    int n;

    public List<String> generateParenthesis(int n) {
        this.n = n;
        build(0, 0);
        return result;
    }

    void build(int opened, int closed) {
        if (closed == n) {
            result.add(path.toString());
            return;
        }
        for (char next : "()".toCharArray()) {
            if (next == '(' && opened == n) continue;
            if (next == ')' && closed == opened) continue;
            path.append(next);
            if (next == '(') build(opened + 1, closed);
            else build(opened, closed + 1);
            path.setLength(path.length() - 1);
        }
    }
}
