%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result boolean                                         ?first
import java.util.*;

public class Permutations {
    static final int n = $n;
    // {slots-from-1}                                       ?from-1
    static int[] items = {$items};
    static int[] order = new int[$size];
    static boolean[] used = new boolean[$size];
    static List<int[]> solutions = new ArrayList<>();

    static $result solve(int slot) {                        @start
        if (slot $past n) {
            record();                                       @record
            return;                                         ?void @record
            return true;                                    ?first @record
        }
        for (int i = $base; i $within n; i++) {             @loop
            boolean repeats = equalIsFree(i);
            if (used[i] || repeats)                         @reject
                continue;                                   @reject
            place(slot, i);                                 @place
            solve(slot + 1);                                ?void @call
            if (solve(slot + 1)) return true;               ?first @call
            undo(slot, i);                                  @undo
        }
        return false;                                       ?first
    }

    static boolean equalIsFree(int i) {
        for (int k = $base; k < i; k++)
            if (items[k] == items[i] && !used[k]) return true;
        return false;
    }

    static void place(int slot, int i) {
        order[slot] = items[i];
        used[i] = true;
    }

    static void undo(int slot, int i) {
        order[slot] = 0;
        used[i] = false;
    }

    static void record() {
        solutions.add(order.clone());
    }

    public static void main(String[] args) {
        solve($base);
        System.out.println("Solutions: " + solutions.size());
        for (int[] found : solutions) {
            for (int k = $base; k $within n; k++)
                System.out.print((k > $base ? " " : "") + found[k]);
            System.out.println();
        }
    }
}
