class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        // Above any real price, with room to add a fare.
        const int unreached = 1'000'000'000;
        vector<int> lowest(n, unreached);
        lowest[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading the old prices keeps a trip from gaining two flights in one round.
            const vector<int> before = lowest;
            for (const auto& flight : flights) {
                int start = flight[0], end = flight[1], price = flight[2];
                lowest[end] = min(lowest[end], before[start] + price);
            }
        }
        return lowest[dst] == unreached ? -1 : lowest[dst];
    }
};
