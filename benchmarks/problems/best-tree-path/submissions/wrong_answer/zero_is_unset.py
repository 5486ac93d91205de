"""Takes a best sum of 0 for none so far."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        best = None

        def downward(node):
            nonlocal best
            if node is None:
                return 0
            left = max(downward(node.left), 0)
            right = max(downward(node.right), 0)
            through = node.val + left + right
            if not best or through > best:
                best = through
            return node.val + max(left, right)

        downward(root)
        return best
