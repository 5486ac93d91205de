class Solution {
public:
    int bestRun(vector<int>& numbers) {
        multiset<long long> sums{0};
        long long sum = 0, best = LLONG_MIN;
        for (int x : numbers) {
            sum += x;
            best = max(best, sum - *sums.begin());
            sums.insert(sum);
        }
        return best;
    }
};
