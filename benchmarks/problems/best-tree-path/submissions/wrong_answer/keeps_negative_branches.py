"""Always goes on into a child, even at a loss."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        best = root.val

        def downward(node):
            nonlocal best
            if node is None:
                return 0
            left = downward(node.left)
            right = downward(node.right)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        downward(root)
        return best
