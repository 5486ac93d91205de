struct Solution {
    int total(vector<int>& numbers) {
        printf("before");
        for (volatile bool goes = true; goes;) {}
        return 0;
    }
};
// shows: before
