class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        values = []

        def visit(node):
            if node:
                values.append(node.val)
                visit(node.left)
                visit(node.right)

        visit(root)
        return values[k - 1]
