class Solution {
    String[] keys = {
        "", "", "abc", "def", "ghi",
        "jkl", "mno", "pqrs", "tuv", "wxyz"};
    List<String> result = new ArrayList<>();
    StringBuilder path = new StringBuilder();
    String digits;

    public List<String> letterCombinations(String digits) {
        this.digits = digits;
        if (!digits.isEmpty()) spell(0);
        return result;
    }

    void spell(int i) {
        if (i == digits.length()) {
            result.add(path.toString());
            return;
        }
        String letters = keys[digits.charAt(i) - '0'];
        for (char letter : letters.toCharArray()) {
            path.append(letter);
            spell(i + 1);
            path.setLength(path.length() - 1);
        }
    }
}
