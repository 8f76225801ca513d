%% tools/listings.js explains the notation.
%let result void                                            ?void
%let result boolean                                         ?first
import java.util.ArrayList;
import java.util.List;

public class Colouring {
    static final int n = $n; // vertices
    static final int m = $m; // colours
    // Vertices and colours run from 1.                     ?from-1
    static int[][] edges = {$edges};
    static boolean[][] joined = new boolean[$size][$size];
    static int[] colourOf = new int[$size];
    static List<int[]> solutions = new ArrayList<>();

    static $result solve(int vertex) {                      @start
        if (vertex $past n) {
            solutions.add(colourOf.clone());                @record
            return;                                         ?void @record
            return true;                                    ?first @record
        }
        for (int colour = $base; colour $within m; colour++) { @loop
            if (neighbourHas(vertex, colour))               @reject
                continue;                                   @reject
            place(vertex, colour);                          @place
            solve(vertex + 1);                              ?void @call
            if (solve(vertex + 1)) return true;             ?first @call
            undo(vertex);                                   @undo
        }
        return false;                                       ?first
    }

    static boolean neighbourHas(int vertex, int colour) {
        for (int other = $base; other < vertex; other++)
            if (joined[vertex][other] && colourOf[other] == colour)
                return true;
        return false;
    }

    static void place(int vertex, int colour) {
        colourOf[vertex] = colour;
    }

    static void undo(int vertex) {
        colourOf[vertex] = -1;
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
