import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int kthSmallest(TreeNode root, int k) {
        // Nodes whose left subtrees must be counted first.
        Deque<TreeNode> waiting = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            while (node != null) {
                waiting.push(node);
                node = node.left;
            }
            node = waiting.pop();
            k--;
            if (k == 0) {
                return node.val;
            }
            node = node.right;
        }
    }
}
