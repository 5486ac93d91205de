import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

class Solution {
    public double expectedTurns(int[] jumps) {
        int n = jumps.length;
        int last = n - 1;

        List<List<Integer>> forward = new ArrayList<>();
        List<List<Integer>> backward = new ArrayList<>();
        for (int square = 0; square < n; square++) {
            forward.add(new ArrayList<>());
            backward.add(new ArrayList<>());
        }
        for (int square = 0; square < last; square++) {
            for (int landing = square + 1; landing <= square + 6; landing++) {
                int end = square;
                if (landing <= last) {
                    end = jumps[landing] == -1 ? landing : jumps[landing];
                }
                forward.get(square).add(end);
                backward.get(end).add(square);
            }
        }
        Set<Integer> inPlay = reachable(0, forward);
        if (!reachable(last, backward).containsAll(inPlay)) {
            return -1;
        }

        // 6 E[square] - (the sum of E[end]) = 6, with the right-hand side in column n.
        // The last square, and any that is not in play, gets 6 E[square] = 0.
        double[][] rows = new double[n][n + 1];
        for (int square = 0; square < n; square++) {
            rows[square][square] = 6;
            if (inPlay.contains(square)) {
                for (int end : forward.get(square)) {
                    rows[square][end] -= 1;
                    rows[square][n] += 1;
                }
            }
        }

        // Clear the columns from the last down, until the first row holds only E[0].
        for (int pivot = last; pivot > 0; pivot--) {
            for (int row = 0; row < pivot; row++) {
                double factor = rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= n; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return rows[0][n] / rows[0][0];
    }

    private static Set<Integer> reachable(int start, List<List<Integer>> arrows) {
        Set<Integer> seen = new HashSet<>(List.of(start));
        Queue<Integer> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty()) {
            for (int end : arrows.get(queue.remove())) {
                if (seen.add(end)) {
                    queue.add(end);
                }
            }
        }
        return seen;
    }
}
