import java.util.ArrayDeque;
import java.util.Deque;

class MinStack {
    // A number, with the smallest of it and all those below it.
    private record Entry(int value, int smallest) {}

    private final Deque<Entry> entries = new ArrayDeque<>();

    public void push(int val) {
        entries.push(new Entry(val, entries.isEmpty() ? val : Math.min(val, getMin())));
    }

    public void pop() {
        entries.pop();
    }

    public int top() {
        return entries.peek().value();
    }

    public int getMin() {
        return entries.peek().smallest();
    }
}
