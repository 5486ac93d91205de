import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    private static final int[][] JUMPS = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };

    public int knightMoves(int rows, int columns, int[] knight, int[] target) {
        if (Arrays.equals(knight, target)) {
            return 0;
        }
        // A square is known by one number: row * columns + column.
        Set<Integer> near = Set.of(knight[0] * columns + knight[1]);
        Set<Integer> far = Set.of(target[0] * columns + target[1]);
        Set<Integer> seen = new HashSet<>(near);
        seen.addAll(far);
        for (int moves = 1; !near.isEmpty() && !far.isEmpty(); moves++) {
            // A jump can be made backward, so either front may grow. The smaller costs less.
            if (near.size() > far.size()) {
                Set<Integer> larger = near;
                near = far;
                far = larger;
            }
            Set<Integer> grown = new HashSet<>();
            for (int square : near) {
                for (int[] jump : JUMPS) {
                    int y = square / columns + jump[0];
                    int x = square % columns + jump[1];
                    if (y < 0 || y >= rows || x < 0 || x >= columns) {
                        continue;
                    }
                    int landing = y * columns + x;
                    if (far.contains(landing)) {
                        return moves;
                    }
                    if (seen.add(landing)) {
                        grown.add(landing);
                    }
                }
            }
            near = grown;
        }
        return -1;
    }
}
