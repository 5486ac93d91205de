import java.util.stream.IntStream;

class Solution {
    public boolean canSplit(int n, int[][] rivals) {
        // Item p stands for "p's team", and item p + n for "the team that p is not on".
        int[] parent = IntStream.range(0, 2 * n).toArray();
        for (int[] pair : rivals) {
            int a = pair[0];
            int b = pair[1];
            if (find(parent, a) == find(parent, b)) {
                return false;
            }
            parent[find(parent, a)] = find(parent, b + n);
            parent[find(parent, b)] = find(parent, a + n);
        }
        return true;
    }

    private static int find(int[] parent, int item) {
        while (parent[item] != item) {
            parent[item] = parent[parent[item]];
            item = parent[item];
        }
        return item;
    }
}
