struct Solution {
    static int kept;
    int total(vector<int>& numbers) { return kept; }
};
// shows: Solution::kept
