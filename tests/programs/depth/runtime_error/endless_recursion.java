class Solution {
    int depth(int n) { return depth(n) + 1; }
}
// shows: StackOverflowError
