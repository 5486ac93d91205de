class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0;
        vector<bool> connected(n);
        // For each loose pin, its shortest wire to a connected one.
        vector<int> shortest(n, INT_MAX);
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
                int length = abs(points[pin][0] - x) + abs(points[pin][1] - y);
                shortest[pin] = min(shortest[pin], length);
            }
        }
        return total;
    }
};
