struct Solution {
    int total(vector<int>& numbers) {
        return numbers.at(10);
    }
};
// shows: std::out_of_range
// shows: solution.cpp:3
