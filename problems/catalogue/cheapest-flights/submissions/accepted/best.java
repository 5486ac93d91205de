import java.util.Arrays;

class Solution {
    // Above any real price, with room to add a fare.
    private static final int UNREACHED = 1_000_000_000;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] lowest = new int[n];
        Arrays.fill(lowest, UNREACHED);
        lowest[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading the old prices keeps a trip from gaining two flights in one round.
            int[] before = lowest.clone();
            for (int[] flight : flights) {
                int start = flight[0], end = flight[1], price = flight[2];
                lowest[end] = Math.min(lowest[end], before[start] + price);
            }
        }
        return lowest[dst] == UNREACHED ? -1 : lowest[dst];
    }
}
