class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        self.best = root.val
        self.arm(root)
        return self.best

    def arm(self, node):
        if node is None:
            return 0
        total = node.val + max(self.arm(node.left), self.arm(node.right), 0)
        self.best = max(self.best, total)
        return total
