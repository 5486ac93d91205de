class Solution {
    int search(vector<int> a, int x) {
        int lo = 0, hi = a.size();
        while (lo < hi) {
            int mid = lo + (hi - lo) / 2;
            if (a[mid] < x) lo = mid + 1;
            else hi = mid;
        }
        return lo;
    }

public:
    vector<int> firstAtLeast(vector<int>& numbers, vector<int>& queries) {
        vector<int> ans;
        for (int q : queries) ans.push_back(search(numbers, q));
        return ans;
    }
};
