class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        return root.val + self.arm(root.left) + self.arm(root.right)

    def arm(self, node):
        if node is None:
            return 0
        return max(0, node.val + max(self.arm(node.left), self.arm(node.right)))
