class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1], size = new int[edges.length + 1];
        for (int node = 1; node <= edges.length; node++) {
            parent[node] = node;
            size[node] = 1;
        }
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) {
                return edge;
            }
            int small = size[a] < size[b] ? a : b, large = small == a ? b : a;
            parent[small] = large;
            size[large] += size[small];
        }
        throw new IllegalArgumentException("the cables form no ring");
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            // Skipping to the grandparent halves the path for next time.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
