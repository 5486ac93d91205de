import java.util.*;
class Solution {
    public int[] orderTasks(int n, int[][] rules) {
        int[] indegree = new int[n], order = new int[n];
        for (int[] r : rules) indegree[r[1]]++;
        Queue<Integer> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) if (indegree[i] == 0) q.add(i);
        int count = 0;
        while (!q.isEmpty()) {
            int task = q.poll();
            order[count++] = task;
            for (int[] r : rules) {
                if (r[0] == task && --indegree[r[1]] == 0) q.add(r[1]);
            }
        }
        return count == n ? order : new int[0];
    }
}
