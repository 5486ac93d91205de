class Solution {
public:
    int total(vector<int>& numbers) {
        return 0;
};
// shows: }
