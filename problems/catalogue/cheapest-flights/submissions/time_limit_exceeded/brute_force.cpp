class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int unreached = 1'000'000'000;
        vector<vector<pair<int, int>>> leaving(n);
        for (const auto& flight : flights) {
            leaving[flight[0]].emplace_back(flight[1], flight[2]);
        }
        vector<bool> visited(n);

        function<int(int, int)> cheapest = [&](int city, int flightsLeft) -> int {
            if (city == dst) {
                return 0;
            }
            if (flightsLeft == 0 || visited[city]) {
                return unreached;
            }
            visited[city] = true;
            int best = unreached;
            for (auto [end, price] : leaving[city]) {
                best = min(best, price + cheapest(end, flightsLeft - 1));
            }
            visited[city] = false;
            return best;
        };

        int best = cheapest(src, k + 1);
        return best == unreached ? -1 : best;
    }
};
