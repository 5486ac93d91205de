class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        Map<TreeNode, TreeNode> parent = new HashMap<>();
        Queue<TreeNode> queue = new LinkedList<>();
        parent.put(root, null);
        queue.add(root);
        while (!queue.isEmpty()) {
            TreeNode node = queue.poll();
            for (TreeNode child : Arrays.asList(node.left, node.right)) {
                if (child != null) {
                    parent.put(child, node);
                    queue.add(child);
                }
            }
        }
        Set<TreeNode> ancestors = new HashSet<>();
        for (TreeNode n = p; n != null; n = parent.get(n)) ancestors.add(n);
        while (!ancestors.contains(q)) q = parent.get(q);
        return q;
    }
}
