class Solution {
public:
    int total(vector<int>& numbers) {
        return missing;
    }
};
// shows: solution.cpp:4:16: error:
// shows: return missing;
