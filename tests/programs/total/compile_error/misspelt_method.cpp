struct Solution {
    int totl(vector<int>& numbers) { return 0; }
};
// shows: no public method `int total(vector<int>& numbers)`
