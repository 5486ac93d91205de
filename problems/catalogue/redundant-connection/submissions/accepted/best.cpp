class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1), size(edges.size() + 1, 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int small = find(parent, edge[0]), large = find(parent, edge[1]);
            if (small == large) {
                return edge;
            }
            if (size[small] > size[large]) {
                swap(small, large);
            }
            parent[small] = large;
            size[large] += size[small];
        }
        throw invalid_argument("the cables form no ring");
    }

private:
    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            // Skipping to the grandparent halves the path for next time.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
