class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] line = new int[n * n];
        int k = 0;
        boolean forward = true;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = 0; c < n; c++) line[k++] = board[r][forward ? c : n - 1 - c];
            forward = !forward;
        }
        int[] dist = new int[k];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(0));
        while (!open.isEmpty()) {
            int u = open.pollFirst();
            if (u == k - 1) break;
            for (int i = u + 1; i <= u + 6; i++) {
                int v = line[i] < 0 ? i : line[i] - 1;
                if (dist[v] < 0) {
                    dist[v] = dist[u] + 1;
                    open.addLast(v);
                }
            }
        }
        return dist[k - 1];
    }
}
