class Solution {
    public int total(int[] numbers) {
    }
}
// shows: Solution.java:3: error: missing return statement
