n = int(input("n: "))
queens: list[int] = []


def is_safe(row: int, col: int) -> bool:
    for r, c in enumerate(queens):
        if c == col or r - c == row - col:
            return False
    return True


def solve(row: int) -> None:
    if row == n:
        print(queens)
        return
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()


solve(0)
