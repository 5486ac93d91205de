class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        self.best = 0
        self.arm(root)
        return self.best

    def arm(self, node):
        if node is None:
            return 0
        left, right = max(self.arm(node.left), 0), max(self.arm(node.right), 0)
        self.best = max(self.best, node.val + left + right)
        return node.val + max(left, right)
