class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        bestArm(root);
        return best;
    }

    // The largest sum of a path that starts at this node and runs down.
    private int bestArm(TreeNode node) {
        if (node == null) {
            return 0;
        }
        int left = Math.max(bestArm(node.left), 0);
        int right = Math.max(bestArm(node.right), 0);
        // A path that turns here uses both sides. One that goes on upwards can use only one.
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }
}
