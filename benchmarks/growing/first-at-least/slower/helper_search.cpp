class Solution {
    int search(vector<int> v, int q) {
        int lo = 0, hi = v.size();
        while (lo < hi) {
            int mid = lo + (hi - lo) / 2;
            if (v[mid] < q) lo = mid + 1;
            else hi = mid;
        }
        return lo;
    }
public:
    vector<int> firstAtLeast(vector<int>& numbers, vector<int>& queries) {
        vector<int> res;
        for (int q : queries) res.push_back(search(numbers, q));
        return res;
    }
};
