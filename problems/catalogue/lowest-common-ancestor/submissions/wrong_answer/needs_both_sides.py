# Accepts only a node that has one of the two on each side.
class Solution:
    def lowestCommonAncestor(self, root: "TreeNode", p: "TreeNode", q: "TreeNode") -> "TreeNode":
        answer = None

        def holds_one(node: Optional["TreeNode"]) -> bool:
            nonlocal answer
            if node is None:
                return False
            left, right = holds_one(node.left), holds_one(node.right)
            if left and right:
                answer = node
            return left or right or node is p or node is q

        holds_one(root)
        return answer
