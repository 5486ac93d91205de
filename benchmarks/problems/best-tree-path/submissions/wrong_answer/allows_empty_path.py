"""Starts from 0, as if a path could be empty."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        best = 0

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
