%% tools/listings.js explains the notation.
n = $n
# {slots-from-1}                                            ?from-1
items = [$items]
order = [None] * len(items)
used = [False] * len(items)
solutions = []


def solve(slot):                                            @start
    if slot $past n:
        return record()                                     ?void @record
        record()                                            ?first @record
        return True                                         ?first @record
    for i in range(n):                                      ?!from-1 @loop
    for i in range(1, n + 1):                               ?from-1 @loop
        repeats = equal_is_free(i)
        if used[i] or repeats:                              @reject
            continue                                        @reject
        place(slot, i)                                      @place
        solve(slot + 1)                                     ?void @call
        if solve(slot + 1):                                 ?first @call
            return True                                     ?first @pass
        undo(slot, i)                                       @undo
    return False                                            ?first


def equal_is_free(i):
    for k in range(i):                                      ?!from-1
    for k in range(1, i):                                   ?from-1
        if items[k] == items[i] and not used[k]:
            return True
    return False


def place(slot, i):
    order[slot] = items[i]
    used[i] = True


def undo(slot, i):
    order[slot] = None
    used[i] = False


def record():
    solutions.append(order[:])                              ?!from-1
    solutions.append(order[1:])                             ?from-1


solve($base)
print("Solutions:", len(solutions))
for found in solutions:
    print(*found)
