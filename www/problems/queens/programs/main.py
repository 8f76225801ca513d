%% Sets up the board, starts the search and prints its result. This follows helpers.py.
%let root solve($base)                                      ?!bitmask|mrv
%let root solve($base, 0, 0, 0)                             ?bitmask
%let root solve()                                           ?mrv
%let bit 1 << $col                                          ?!from-1
%let bit 1 << ($col - 1)                                    ?from-1


%if given
for row, col in given:
    $put                                                    ?has-helpers|has-queens|has-board
%if bitmask
    bit = $bit
    for $r in $range:
        gap = abs($r - $row)
        barred[$r] |= bit | (bit >> gap) | (bit << gap)
%end
%end
for row, col in blocked:                                    ?bitmask ?blocked
    barred[$row] |= $bit                                    ?bitmask ?blocked
%if count
print("Solutions:", $root)                                  ?tally
print("Solutions:", 1 if $root else 0)                      ?first
%else
$root
print("Solutions:", len(solutions))
for found in solutions:
    print()
%if has-queens
    for r in $range:
        print("".join("Q" if found[$r] == $c else "."
                      for c in $range))
%else
    for line in found:                                      ?!from-1
        print("".join(line))                                ?!from-1
    for line in found[1:]:                                  ?from-1
        print("".join(line[1:]))                            ?from-1
%end
%end
