class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        // The pins before `connected` are connected, and the others are loose.
        int n = points.size(), total = 0;
        for (int connected = 1; connected < n; connected++) {
            int shortest = INT_MAX, nearest = connected;
            for (int loose = connected; loose < n; loose++) {
                for (int pin = 0; pin < connected; pin++) {
                    int length = abs(points[loose][0] - points[pin][0]) +
                                 abs(points[loose][1] - points[pin][1]);
                    if (length < shortest) {
                        shortest = length;
                        nearest = loose;
                    }
                }
            }
            total += shortest;
            swap(points[connected], points[nearest]);
        }
        return total;
    }
};
