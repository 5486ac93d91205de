class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        while (root != p && root != q) {
            boolean a = has(root.left, p), b = has(root.left, q);
            if (a != b) break;
            root = a ? root.left : root.right;
        }
        return root;
    }
    boolean has(TreeNode n, TreeNode x) {
        return n != null && (n == x || has(n.left, x) || has(n.right, x));
    }
}
