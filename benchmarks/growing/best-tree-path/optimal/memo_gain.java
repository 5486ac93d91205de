import java.util.*;
class Solution {
    private final Map<TreeNode, Integer> memo = new HashMap<>();
    private int gain(TreeNode node) {
        if (node == null) return 0;
        if (memo.containsKey(node)) return memo.get(node);
        int g = Math.max(0, node.val + Math.max(gain(node.left), gain(node.right)));
        memo.put(node, g);
        return g;
    }
    public int bestPath(TreeNode root) {
        if (root == null) return Integer.MIN_VALUE;
        int here = root.val + gain(root.left) + gain(root.right);
        return Math.max(here, Math.max(bestPath(root.left), bestPath(root.right)));
    }
}
