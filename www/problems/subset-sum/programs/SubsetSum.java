%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result boolean                                         ?first
import java.util.*;

public class SubsetSum {
    static final int n = $n;
    // {items-from-1}                                       ?from-1
    static int[] items = {$items};
    static final int target = $target;
    static int[] taken = new int[$size];
    static int total = 0; // {total}
    static List<int[]> solutions = new ArrayList<>();

    static $result solve(int i) {                           @start
        if (total == target) {
            record();                                       @record
            return;                                         ?void @record
            return true;                                    ?first @record
        }
        for (int take = 1; take >= 0; take--) {             @loop
            int newTotal = total + take * items[i];
            if (hopeless(i, newTotal))                      @reject
                continue;                                   @reject
            place(i, take);                                 @place
            solve(i + 1);                                   ?void @call
            if (solve(i + 1)) return true;                  ?first @call
            undo(i, take);                                  @undo
        }
        return false;                                       ?first
    }

    static boolean hopeless(int i, int newTotal) {
        if (newTotal >= target) return newTotal > target;
        int remaining = 0, smallest = Integer.MAX_VALUE;
        for (int k = i + 1; k $within n; k++) {
            remaining += items[k];
            smallest = Math.min(smallest, items[k]);
        }
        return newTotal + remaining < target
            || newTotal + smallest > target;
    }

    static void place(int i, int take) {
        taken[i] = take;
        total += take * items[i];
    }

    static void undo(int i, int take) {
        taken[i] = 0;
        total -= take * items[i];
    }

    static void record() {
        solutions.add(taken.clone());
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
