struct Solution {
    int total(string numbers) { return 0; }
};
// shows: no public method `int total(vector<int>& numbers)`
