struct Solution {
    int depth(int n) {
        volatile int kept = n;
        return depth(n + 1) + kept;
    }
};
// shows: Stack overflow
