class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        visited[1] = true;
        int steps = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                int curr = queue.poll();
                if (curr == n * n) return steps;
                for (int next = curr + 1; next <= Math.min(curr + 6, n * n); next++) {
                    int r = (next - 1) / n;
                    int c = (next - 1) % n;
                    if (r % 2 != 0) c = n - 1 - c;
                    int cell = board[n - 1 - r][c];
                    int dest = cell == -1 ? next : cell;
                    if (visited[dest]) continue;
                    visited[next] = true;
                    queue.offer(dest);
                }
            }
            steps++;
        }
        return -1;
    }
}
