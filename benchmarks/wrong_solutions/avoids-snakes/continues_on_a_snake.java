class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, target = n * n;
        boolean[] visited = new boolean[target + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        visited[1] = true;
        int moves = 0;
        while (!queue.isEmpty()) {
            for (int size = queue.size(); size > 0; size--) {
                int current = queue.poll();
                if (current == target) return moves;
                for (int dice = 1; dice <= 6 && current + dice <= target; dice++) {
                    int next = current + dice;
                    if (valueAt(board, next) != -1) next = valueAt(board, next);
                    if (next < current + dice || visited[next]) continue;
                    visited[next] = true;
                    queue.offer(next);
                }
            }
            moves++;
        }
        return -1;
    }

    private int valueAt(int[][] board, int label) {
        int n = board.length;
        int fromBottom = (label - 1) / n, offset = (label - 1) % n;
        int row = n - 1 - fromBottom;
        return board[row][fromBottom % 2 == 0 ? offset : n - 1 - offset];
    }
}
