class Solution {
    private int longest;

    public int diameterOfBinaryTree(TreeNode root) {
        longest = 0;
        depth(root);
        return longest;
    }

    private int depth(TreeNode node) {
        if (node == null) {
            return 0;
        }
        int left = depth(node.left);
        int right = depth(node.right);
        // A path that turns here uses both sides. One that goes on upwards can use only one.
        longest = Math.max(longest, left + right);
        return 1 + Math.max(left, right);
    }
}
