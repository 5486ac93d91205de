import java.util.Arrays;

class Solution {
    public double expectedTurns(int[] jumps) {
        int last = jumps.length - 1;

        // A move from a square takes turns[square] on average, and ends by chance[square].
        double[] turns = new double[last];
        Arrays.fill(turns, 1);
        double[][] chance = new double[last][last + 1];
        for (int square = 0; square < last; square++) {
            for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                chance[square][jumps[landing] == -1 ? landing : jumps[landing]] += 1.0 / 6;
            }
        }

        // Whether a move from the square can fall into a part of the track that has no way out.
        boolean[] isDoomed = new boolean[last];
        for (int gone = last - 1; gone >= 0; gone--) {
            // Moves that stay on the square are repeated until one leaves it.
            double leaving = chance[gone][last] + Arrays.stream(chance[gone], 0, gone).sum();
            isDoomed[gone] |= leaving == 0;
            for (int square = 0; square < gone; square++) {
                if (chance[square][gone] == 0) {
                    continue;
                }
                if (isDoomed[gone]) {
                    isDoomed[square] = true;
                    continue;
                }
                double share = chance[square][gone] / leaving;
                turns[square] += share * turns[gone];
                chance[square][last] += share * chance[gone][last];
                for (int end = 0; end < gone; end++) {
                    chance[square][end] += share * chance[gone][end];
                }
            }
        }
        return isDoomed[0] ? -1 : turns[0] / chance[0][last];
    }
}
