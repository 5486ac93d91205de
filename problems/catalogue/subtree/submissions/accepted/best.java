class Solution {
    private boolean found;

    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        found = false;
        search(root, subRoot, count(subRoot));
        return found;
    }

    /** Returns the size of the subtree. */
    private int search(TreeNode node, TreeNode subRoot, int wanted) {
        if (node == null) {
            return 0;
        }
        int size = 1 + search(node.left, subRoot, wanted) + search(node.right, subRoot, wanted);
        // Subtrees of one size never overlap, so no node is compared twice.
        if (size == wanted && equal(node, subRoot)) {
            found = true;
        }
        return size;
    }

    private int count(TreeNode node) {
        return node == null ? 0 : 1 + count(node.left) + count(node.right);
    }

    private boolean equal(TreeNode a, TreeNode b) {
        if (a == null || b == null) {
            return a == b;
        }
        return a.val == b.val && equal(a.left, b.left) && equal(a.right, b.right);
    }
}
