class Solution {
    int total(String numbers) { return 0; }
}
// shows: total must take (int[])
