"""Takes a node of value 0 for no node."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        best = root.val

        def downward(node):
            nonlocal best
            if not node or not node.val:
                return 0
            left = max(downward(node.left), 0)
            right = max(downward(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        downward(root)
        return best
