# Finds the right value, and wraps it in a node of its own.
class Solution:
    def lowestCommonAncestor(self, root: "TreeNode", p: "TreeNode", q: "TreeNode") -> "TreeNode":
        def find(node: Optional["TreeNode"]) -> Optional["TreeNode"]:
            if node is None or node is p or node is q:
                return node
            left, right = find(node.left), find(node.right)
            return node if left and right else left or right

        return TreeNode(find(root).val)
