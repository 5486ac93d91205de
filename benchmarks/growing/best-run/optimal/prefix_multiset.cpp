class Solution {
public:
    int bestRun(vector<int>& numbers) {
        multiset<long long> pre{0};
        long long sum = 0, ans = LLONG_MIN;
        for (int x : numbers) {
            sum += x;
            ans = max(ans, sum - *pre.begin());
            pre.insert(sum);
        }
        return ans;
    }
};
