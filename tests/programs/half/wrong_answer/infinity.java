class Solution {
    double half(int n) { return n / 0.0; }
}
// shows: Infinity
