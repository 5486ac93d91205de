import java.util.HashMap;
import java.util.Map;

class Solution {
    private final Map<Integer, Integer> position = new HashMap<>();
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int index = 0; index < inorder.length; index++) {
            position.put(inorder[index], index);
        }
        next = 0;
        return build(preorder, 0, inorder.length);
    }

    // The subtree that holds inorder from start up to, but not including, end.
    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) {
            return null;
        }
        TreeNode node = new TreeNode(preorder[next++]);
        int middle = position.get(node.val);
        // The left comes first, as it does in preorder.
        node.left = build(preorder, start, middle);
        node.right = build(preorder, middle + 1, end);
        return node;
    }
}
