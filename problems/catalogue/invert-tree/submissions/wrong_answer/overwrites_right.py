class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            root.right = self.invertTree(root.left)
            root.left = root.right
        return root
