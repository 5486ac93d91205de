class Solution {
public:
    int total(vector<int>& numbers) {
        if (numbers.empty()) return 0;
    }
};
// shows: without a return
