class Solution {
    public int fewestRolls(int[] jumps) {
        int last = jumps.length - 1;

        // Whether a game of exactly `rolls` rolls can stand on each square.
        boolean[] canStand = new boolean[jumps.length];
        canStand[0] = true;
        // A best route stands on no square twice, so it has at most `last` rolls.
        for (int rolls = 0; rolls <= last; rolls++) {
            if (canStand[last]) {
                return rolls;
            }
            boolean[] next = new boolean[jumps.length];
            for (int square = 0; square < last; square++) {
                if (!canStand[square]) {
                    continue;
                }
                for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                    next[jumps[landing] == -1 ? landing : jumps[landing]] = true;
                }
            }
            canStand = next;
        }
        return -1;
    }
}
