import java.util.ArrayDeque;
import java.util.Deque;

class MinStack {
    private final Deque<Integer> numbers = new ArrayDeque<>(), minimums = new ArrayDeque<>();

    public void push(int val) {
        numbers.push(val);
        if (minimums.isEmpty() || val <= minimums.peek()) minimums.push(val);
    }

    public void pop() {
        if (numbers.pop() == minimums.peek()) minimums.pop();
    }

    public int top() {
        return numbers.peek();
    }

    public int getMin() {
        return minimums.peek();
    }
}
