class Solution {
    int total(vector<int>& numbers) { return 0; }
};
// shows: `public:`
