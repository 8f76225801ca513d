%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result boolean                                         ?first
import java.util.*;

public class Colouring {
    static final int n = $n; // {vertices}
    static final int m = $m; // {colours}
    // {vertices-from-1}                                    ?from-1
    static int[][] edges = {$edges};
    static boolean[][] joined = new boolean[$size][$size];
    static int[] colourOf = new int[$size];
    static List<int[]> solutions = new ArrayList<>();

    static $result solve(int vertex) {                      @start
        if (vertex $past n) {
            record();                                       @record
            return;                                         ?void @record
            return true;                                    ?first @record
        }
        for (int colour = $base; colour $within m; colour++) { @loop
            Set<Integer> nearby = neighbourColours(vertex);
            if (nearby.contains(colour))                    @reject
                continue;                                   @reject
            place(vertex, colour);                          @place
            solve(vertex + 1);                              ?void @call
            if (solve(vertex + 1)) return true;             ?first @call
            undo(vertex, colour);                           @undo
        }
        return false;                                       ?first
    }

    static Set<Integer> neighbourColours(int vertex) {
        Set<Integer> nearby = new HashSet<>();
        for (int v = $base; v < vertex; v++)
            if (joined[vertex][v]) nearby.add(colourOf[v]);
        return nearby;
    }

    static void place(int vertex, int colour) {
        colourOf[vertex] = colour;
    }

    static void undo(int vertex, int colour) {
        colourOf[vertex] = -1;
    }

    static void record() {
        solutions.add(colourOf.clone());
    }

    public static void main(String[] args) {
        for (int[] edge : edges) {
            joined[edge[0]][edge[1]] = true;
            joined[edge[1]][edge[0]] = true;
        }
        solve($base);
        System.out.println("Solutions: " + solutions.size());
        for (int[] found : solutions) {
            for (int v = $base; v $within n; v++)
                System.out.print((v > $base ? " " : "") + found[v]);
            System.out.println();
        }
    }
}
