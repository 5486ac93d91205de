import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int[] orderTasks(int n, int[][] rules) {
        List<List<Integer>> followers = new ArrayList<>();
        for (int task = 0; task < n; task++) {
            followers.add(new ArrayList<>());
        }
        int[] waitingFor = new int[n];
        for (int[] rule : rules) {
            followers.get(rule[0]).add(rule[1]);
            waitingFor[rule[1]]++;
        }

        Queue<Integer> ready = new ArrayDeque<>();
        for (int task = 0; task < n; task++) {
            if (waitingFor[task] == 0) {
                ready.add(task);
            }
        }
        int[] order = new int[n];
        int done = 0;
        while (!ready.isEmpty()) {
            int task = ready.remove();
            order[done++] = task;
            for (int follower : followers.get(task)) {
                if (--waitingFor[follower] == 0) {
                    ready.add(follower);
                }
            }
        }

        // A task on a cycle, or behind one, never becomes ready.
        return done == n ? order : new int[0];
    }
}
