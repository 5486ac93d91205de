class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = root.val

        def best_arm(node: Optional[TreeNode]) -> int:
            """The largest sum of a path that starts at this node and runs down."""
            nonlocal best
            if node is None:
                return 0
            left = max(best_arm(node.left), 0)
            right = max(best_arm(node.right), 0)
            # A path that turns here uses both sides. One that goes on upwards can use only one.
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        best_arm(root)
        return best
