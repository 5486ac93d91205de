class Solution {
    boolean[][] rival;
    int[] team;
    public boolean canSplit(int n, int[][] rivals) {
        rival = new boolean[n][n];
        team = new int[n];
        for (int[] r : rivals) rival[r[0]][r[1]] = rival[r[1]][r[0]] = true;
        for (int i = 0; i < n; i++) if (team[i] == 0 && !dfs(i, 1)) return false;
        return true;
    }
    boolean dfs(int u, int t) {
        team[u] = t;
        for (int v = 0; v < team.length; v++) {
            if (!rival[u][v]) continue;
            if (team[v] == t) return false;
            if (team[v] == 0 && !dfs(v, -t)) return false;
        }
        return true;
    }
}
