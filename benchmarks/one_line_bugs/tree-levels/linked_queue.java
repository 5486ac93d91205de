class Solution {
    public List<List<Integer>> treeLevels(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        if (root == null) return levels;
        Queue<TreeNode> q = new LinkedList<>();
        q.add(root);
        List<Integer> row = new ArrayList<>();
        while (!q.isEmpty()) {
            int count = q.size();
            while (count-- > 0) {
                TreeNode temp = q.remove();
                row.add(temp.val);
                if (temp.left != null) q.add(temp.left);
                if (temp.right != null) q.add(temp.right);
            }
            levels.add(row);
            row.clear();
        }
        return levels;
    }
}
