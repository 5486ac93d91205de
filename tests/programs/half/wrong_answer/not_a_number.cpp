struct Solution {
    double half(int n) { return NAN; }
};
// shows: NaN
