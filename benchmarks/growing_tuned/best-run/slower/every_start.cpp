class Solution {
public:
    int bestRun(vector<int>& numbers) {
        int n = numbers.size();
        int ans = INT_MIN;
        for (int i = 0; i < n; i++) {
            int sum = 0;
            for (int j = i; j < n; j++) {
                sum += numbers[j];
                ans = max(ans, sum);
            }
        }
        return ans;
    }
};
