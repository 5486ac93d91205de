package practice;

class Solution {
    public int total(int[] numbers) {
        System.out.print("before");
        return List.of(1).get(numbers.length);
    }
}
// shows: IndexOutOfBoundsException
// shows: Solution.total(Solution.java:6)
// shows: return List.of(1).get(numbers.length);
// shows: before
