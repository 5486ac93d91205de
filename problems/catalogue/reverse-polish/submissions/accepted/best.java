import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.IntBinaryOperator;

class Solution {
    private static final Map<String, IntBinaryOperator> OPERATIONS = Map.of(
        "+", (left, right) -> left + right,
        "-", (left, right) -> left - right,
        "*", (left, right) -> left * right,
        "/", (left, right) -> left / right
    );

    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (OPERATIONS.containsKey(token)) {
                int right = values.pop();
                int left = values.pop();
                values.push(OPERATIONS.get(token).applyAsInt(left, right));
            } else {
                values.push(Integer.parseInt(token));
            }
        }
        return values.pop();
    }
}
