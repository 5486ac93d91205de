import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int fewestRolls(int[] jumps) {
        int last = jumps.length - 1;

        // Every roll costs the same, so the first visit to a square is by the fewest rolls.
        int[] rolls = new int[jumps.length];
        Arrays.fill(rolls, -1);
        rolls[0] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(0);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            if (square == last) {
                return rolls[square];
            }
            for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                int end = jumps[landing] == -1 ? landing : jumps[landing];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.add(end);
                }
            }
        }
        return -1;
    }
}
