struct Solution {
    string total(vector<int>& numbers) {
        fwrite("a\xff-\0c", 1, 5, stderr);
        return "\xff";
    }
};
// shows: a\xff-\x00c
