class Solution {
    public double total(int[] numbers) { return 4.5; }
}
// shows: expected an int, but got 4.5
