class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        reverse(board.begin(), board.end());
        for (int r = 1; r < n; r += 2) reverse(board[r].begin(), board[r].end());
        vector<bool> vis(n * n + 1);
        queue<pair<int, int>> q;
        q.push({1, 0});
        vis[1] = true;
        while (!q.empty()) {
            auto [pos, steps] = q.front();
            q.pop();
            for (int d = 1; d <= 6 && pos + d <= n * n; d++) {
                int cell = board[(pos + d - 1) / n][(pos + d - 1) % n];
                int to = cell == -1 ? pos + d : cell;
                if (to == n * n) return steps + 1;
                if (to > pos && !vis[to]) {
                    vis[to] = true;
                    q.push({to, steps + 1});
                }
            }
        }
        return -1;
    }
};
