class Solution {
    public boolean isValidBST(TreeNode root) {
        // A node may hold any int, so the first limits must lie beyond them all.
        return fits(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean fits(TreeNode node, long low, long high) {
        if (node == null) {
            return true;
        }
        if (node.val <= low || node.val >= high) {
            return false;
        }
        return fits(node.left, low, node.val) && fits(node.right, node.val, high);
    }
}
