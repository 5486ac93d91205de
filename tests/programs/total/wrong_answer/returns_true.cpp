struct Solution {
    bool total(vector<int>& numbers) { return true; }
};
// shows: expected an int, but got true
