class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        self.best = root.val
        self.arm(root)
        return self.best

    def arm(self, node):
        if node is None:
            return 0
        left, right = self.arm(node.left), self.arm(node.right)
        self.best = max(self.best, node.val + left + right)
        return node.val + max(left, right)
