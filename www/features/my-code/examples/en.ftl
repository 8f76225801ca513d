### The example problems. The value is a title, and .task is the statement.
### Parameter names are those of the programs, and are not translated.

example-phone-letters = Phone letters
    .task = On a phone, the keys 2 to 9 carry abc, def, ghi, jkl, mno, pqrs, tuv and wxyz. Return a list, in any order, of every string made by taking one letter for each digit of the string digits, from left to right. If digits is empty, return an empty list.
example-parentheses = Balanced parentheses
    .task = Return a list, in any order, of every string of n “(” and n “)” in which each “)” closes an earlier “(”.
example-sudoku = Sudoku
    .task = board is 9 lists of 9 strings, each a digit from "1" to "9", or "." for a blank. Fill the blanks so that no row, column or 3 × 3 box has a digit twice; there is exactly one way. Change board itself, and return nothing.
example-combination-sum = Combination sum
    .task = candidates holds distinct positive integers, not always sorted, and you may use each any number of times. Return a list of all the combinations that add up to target, each once, as a list of numbers. Order does not matter, within a combination or between them.
example-combination-sum-2 = Combination sum II
    .task = candidates holds positive integers, not always sorted and some perhaps equal, and you may use each entry at most once. Return a list of all the different combinations that add up to target, each as a list of numbers. Order does not matter, within a combination or between them.
example-permutations = Permutations
    .task = nums holds distinct integers. Return a list of all the ways to arrange them in a row, each as a list of numbers. The arrangements may come in any order.
example-permutations-2 = Permutations II
    .task = nums holds integers, not always sorted and some perhaps equal. Return a list of all the different ways to arrange them in a row, each as a list of numbers. The arrangements may come in any order, but none twice.
example-n-queens = N-Queens
    .task = Place n queens on an n × n board so that no two share a row, column or diagonal. Return a list of all such boards, in any order. A board is a list of n strings, one for each row from the top, with "Q" for a queen and "." for an empty square.
example-n-queens-2 = N-Queens II
    .task = Return the number of ways to place n queens on an n × n board so that no two share a row, column or diagonal.
example-combinations = Combinations
    .task = Return a list of all the ways to choose k different integers from 1 to n, each once, as a list of numbers. Order does not matter, within a combination or between them.
example-subsets = Subsets
    .task = nums holds distinct integers. Return a list of all its subsets, the empty one included, each once, as a list of numbers. Order does not matter, within a subset or between them.
example-word-search = Word search
    .task = board is a list of rows, each a list of letters. Return true if some path spells word, and false if none does. A path starts on any cell, moves one cell up, down, left or right at a time, and uses no cell twice.
example-subsets-2 = Subsets II
    .task = nums holds integers, not always sorted and some perhaps equal. Return a list of all the different ways to keep some, all or none of its entries, each as a list of numbers. Order does not matter, within a subset or between them.
example-palindromes = Palindrome partitions
    .task = Cut the string s into one or more pieces that each read the same forwards and backwards. Return a list of all the ways to do so, in any order, each as a list of its pieces from left to right.
example-maze = Paths through a maze
    .task = maze is a list of rows, with 1 for an open cell and 0 for a wall. Return a list, in any order, of every path through open cells from the top left to the bottom right that visits no cell twice, each as a string of the moves D (down), L (left), R (right) and U (up). There is no path if either end is a wall, and a maze of one open cell has one path, the empty string.
example-knight = Knight’s tours
    .task = A knight starts in the top left corner of a rows × cols board and must visit every square exactly once, ending anywhere. Return a list of all such tours, in any order. A tour is a list of rows of numbers that give the order of the visits, from 1 in the top left corner.
example-knapsack = 0/1 knapsack
    .task = Item i weighs weights[i] and is worth values[i], and neither is negative. Take or leave each item, keeping the total weight at most capacity. Return the greatest total value, which is 0 if nothing fits.
