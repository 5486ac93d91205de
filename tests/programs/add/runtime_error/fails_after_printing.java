class Main {
    public static void main(String[] arguments) {
        System.out.println(3);
        throw new IllegalStateException("late");
    }
}
// shows: Solution.java:4
