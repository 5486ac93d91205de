class Solution {
    public int total(int[] numbers) {
        System.out.println("before");
        while (true) {}
    }
}
// shows: before
// shows: more than 2 s of CPU time
