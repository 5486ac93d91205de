class Solution {
    public boolean canSplit(int n, int[][] rivals) {
        boolean[][] hates = new boolean[n][n];
        for (int[] r : rivals) hates[r[0]][r[1]] = hates[r[1]][r[0]] = true;
        int[] color = new int[n];
        for (int i = 0; i < n; i++)
            if (color[i] == 0 && !paint(hates, color, i, 1)) return false;
        return true;
    }
    boolean paint(boolean[][] hates, int[] color, int u, int c) {
        color[u] = c;
        for (int v = 0; v < color.length; v++) {
            if (!hates[u][v]) continue;
            if (color[v] == c || (color[v] == 0 && !paint(hates, color, v, -c))) return false;
        }
        return true;
    }
}
