%% tools/listings.js explains the notation.
n = $n
# {items-from-1}                                            ?from-1
items = [$items]
target = $target
taken = [None] * len(items)
total = 0  # {total}
solutions = []


def solve(i):                                               @start
    if total == target:
        return record()                                     ?void @record
        record()                                            ?first @record
        return True                                         ?first @record
    for take in (1, 0):                                     @loop
        new_total = total + take * items[i]
        if hopeless(i, new_total):                          @reject
            continue                                        @reject
        place(i, take)                                      @place
        solve(i + 1)                                        ?void @call
        if solve(i + 1):                                    ?first @call
            return True                                     ?first @pass
        undo(i, take)                                       @undo
    return False                                            ?first


def hopeless(i, new_total):
    if new_total >= target:
        return new_total > target
    later = items[i + 1:]
    return (new_total + sum(later) < target
            or new_total + min(later) > target)


def place(i, take):
    global total
    taken[i] = take
    total += take * items[i]


def undo(i, take):
    global total
    taken[i] = None
    total -= take * items[i]


def record():
    solutions.append([take or 0 for take in taken])         ?!from-1
    solutions.append([take or 0 for take in taken[1:]])     ?from-1


solve($base)
print("Solutions:", len(solutions))
for found in solutions:
    print(*found)
