# A second call on the overwritten link fails in the same way, but takes exponential time.
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            root.left = self.invertTree(root.right)
            root.right = root.left
        return root
