import java.util.Arrays;

class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0;
        boolean[] connected = new boolean[n];
        // For each loose pin, its shortest wire to a connected one.
        int[] shortest = new int[n];
        Arrays.fill(shortest, Integer.MAX_VALUE);
        shortest[0] = 0;
        for (int step = 0; step < n; step++) {
            int nearest = -1;
            for (int pin = 0; pin < n; pin++) {
                if (!connected[pin] && (nearest < 0 || shortest[pin] < shortest[nearest])) {
                    nearest = pin;
                }
            }
            connected[nearest] = true;
            total += shortest[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int pin = 0; pin < n; pin++) {
                int length = Math.abs(points[pin][0] - x) + Math.abs(points[pin][1] - y);
                shortest[pin] = Math.min(shortest[pin], length);
            }
        }
        return total;
    }
}
