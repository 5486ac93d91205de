class Solution {
    public int total(int[] numbers) throws Exception {
        Thread.sleep(60_000);
        return 0;
    }
}
// shows: asleep
