"""Starts just above the smallest value."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        best = -999

        def downward(node):
            nonlocal best
            if node is None:
                return 0
            left = max(downward(node.left), 0)
            right = max(downward(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        downward(root)
        return best
