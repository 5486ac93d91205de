class Solution {
    int totl(int[] numbers) { return 0; }
}
// shows: no method total. Check the spelling; it has: totl
