struct Solution {
    int depth(int n) {
        volatile char frame[400] = {1};
        return n == 0 ? 0 : depth(n - 1) + frame[0];
    }
};
