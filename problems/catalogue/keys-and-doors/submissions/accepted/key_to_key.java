import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int NEVER = 1_000_000;

    private String cells;
    private int stride;
    private Integer[][] known;

    public int fewestSteps(String[] grid) {
        // One string, with walls all round, so that a place is one number and needs no bounds test.
        stride = grid[0].length() + 1;
        cells = "#".repeat(stride) + String.join("#", grid) + "#".repeat(stride + 1);
        known = new Integer[cells.length()][1 << 6];
        int best = toExit(cells.indexOf('@'), 0);
        return best == NEVER ? -1 : best;
    }

    /** Walks to the exit, or to a new key and on from there. Bit 0 of the keys is a. */
    private int toExit(int origin, int keys) {
        if (known[origin][keys] != null) {
            return known[origin][keys];
        }
        int best = NEVER;
        int[] steps = new int[cells.length()];
        Arrays.fill(steps, -1);
        steps[origin] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(origin);
        while (!queue.isEmpty()) {
            int place = queue.remove();
            char cell = cells.charAt(place);
            if (cell == '>') {
                best = Math.min(best, steps[place]);
                break;
            }
            if (Character.isLetter(cell)) {
                int bit = 1 << (Character.toLowerCase(cell) - 'a');
                if ((keys & bit) == 0) {
                    if (Character.isLowerCase(cell)) {
                        best = Math.min(best, steps[place] + toExit(place, keys | bit));
                    }
                    continue;
                }
            }
            for (int neighbour : new int[] {place - stride, place + stride, place - 1, place + 1}) {
                if (steps[neighbour] == -1 && cells.charAt(neighbour) != '#') {
                    steps[neighbour] = steps[place] + 1;
                    queue.add(neighbour);
                }
            }
        }
        known[origin][keys] = best;
        return best;
    }
}
