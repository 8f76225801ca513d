class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = {
            "2": "abc",
            "3": "def",
            "4": "ghi",
            "5": "jkl",
            "6": "mno",
            "7": "pqrs",
            "8": "tuv",
            "9": "wxyz",
        }
        result = []
        path = []

        def spell(i):
            if i == len(digits):
                result.append("".join(path))
                return
            for letter in keys[digits[i]]:
                path.append(letter)
                spell(i + 1)
                path.pop()

        if digits:
            spell(0)
        return result
