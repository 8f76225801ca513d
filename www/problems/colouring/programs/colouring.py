%% tools/listings.js explains the notation.
%let width n                                                ?!from-1
%let width (n + 1)                                          ?from-1
n = $n  # {vertices}
m = $m  # {colours}
# {vertices-from-1}                                         ?from-1
edges = [$edges]
joined = [[False] * $width for _ in range($size)]
colour_of = [None] * $width
solutions = []


def solve(vertex):                                          @start
    if vertex $past n:
        return record()                                     ?void @record
        record()                                            ?first @record
        return True                                         ?first @record
    for colour in range(m):                                 ?!from-1 @loop
    for colour in range(1, m + 1):                          ?from-1 @loop
        nearby = neighbour_colours(vertex)
        if colour in nearby:                                @reject
            continue                                        @reject
        place(vertex, colour)                               @place
        solve(vertex + 1)                                   ?void @call
        if solve(vertex + 1):                               ?first @call
            return True                                     ?first @pass
        undo(vertex, colour)                                @undo
    return False                                            ?first


def neighbour_colours(vertex):
    earlier = range(vertex)                                 ?!from-1
    earlier = range(1, vertex)                              ?from-1
    return {colour_of[v] for v in earlier if joined[vertex][v]}


def place(vertex, colour):
    colour_of[vertex] = colour


def undo(vertex, colour):
    colour_of[vertex] = None


def record():
    solutions.append(colour_of[:])                          ?!from-1
    solutions.append(colour_of[1:])                         ?from-1


for a, b in edges:
    joined[a][b] = joined[b][a] = True
solve($base)
print("Solutions:", len(solutions))
for found in solutions:
    print(*found)
