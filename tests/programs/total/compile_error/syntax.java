class Solution { int first = "one";
    public int total(int[] numbers) {
        return missing;
    }
}
// shows: Solution.java:1: error: incompatible types
// shows: Solution.java:3: error: cannot find symbol
