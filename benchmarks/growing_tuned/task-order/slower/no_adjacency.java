class Solution {
    public int[] orderTasks(int n, int[][] rules) {
        int[] indegree = new int[n];
        for (int[] r : rules) indegree[r[1]]++;
        Deque<Integer> ready = new ArrayDeque<>();
        for (int i = 0; i < n; i++) if (indegree[i] == 0) ready.add(i);
        int[] order = new int[n];
        int k = 0;
        while (!ready.isEmpty()) {
            int task = ready.poll();
            order[k++] = task;
            for (int[] r : rules) {
                if (r[0] == task && --indegree[r[1]] == 0) ready.add(r[1]);
            }
        }
        return k == n ? order : new int[0];
    }
}
