import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<Integer>> treeLevels(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        visit(root, 0, levels);
        return levels;
    }

    private static void visit(TreeNode node, int depth, List<List<Integer>> levels) {
        if (node == null) {
            return;
        }
        if (depth == levels.size()) {
            levels.add(new ArrayList<>());
        }
        levels.get(depth).add(node.val);
        // Left before right, so that each level fills from left to right.
        visit(node.left, depth + 1, levels);
        visit(node.right, depth + 1, levels);
    }
}
