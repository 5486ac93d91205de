import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    private enum State { NEW, OPEN, DONE }

    private final List<List<Integer>> needs = new ArrayList<>();
    private final List<Integer> order = new ArrayList<>();
    private State[] state;

    public int[] orderTasks(int n, int[][] rules) {
        for (int task = 0; task < n; task++) {
            needs.add(new ArrayList<>());
        }
        for (int[] rule : rules) {
            needs.get(rule[1]).add(rule[0]);
        }
        state = new State[n];
        Arrays.fill(state, State.NEW);

        for (int task = 0; task < n; task++) {
            if (!finish(task)) {
                return new int[0];
            }
        }
        return order.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Does all that the task needs, and then the task. Fails on a cycle. */
    private boolean finish(int task) {
        if (state[task] != State.NEW) {
            return state[task] == State.DONE;
        }
        state[task] = State.OPEN;
        for (int needed : needs.get(task)) {
            if (!finish(needed)) {
                return false;
            }
        }
        state[task] = State.DONE;
        order.add(task);
        return true;
    }
}
