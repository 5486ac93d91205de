struct Solution {
    int* volatile nowhere = nullptr;
    int total(vector<int>& numbers) {
        printf("before");
        return *nowhere;
    }
};
// shows: Segmentation fault
// shows: solution.cpp:5
// shows: return *nowhere;
// shows: before
