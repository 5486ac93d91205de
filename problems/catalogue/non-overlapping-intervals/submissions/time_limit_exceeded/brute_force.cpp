class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int n = intervals.size();
        // The most bookings that can stay, if this one is the last of them.
        vector<int> kept(n, 1);
        for (int last = 0; last < n; last++) {
            for (int earlier = 0; earlier < last; earlier++) {
                if (intervals[earlier][1] <= intervals[last][0]) {
                    kept[last] = max(kept[last], kept[earlier] + 1);
                }
            }
        }
        return n - *max_element(kept.begin(), kept.end());
    }
};
