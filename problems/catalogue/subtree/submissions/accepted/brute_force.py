class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        if root is None:
            return False
        if self.equal(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)

    def equal(self, a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
        if a and b:
            return a.val == b.val and self.equal(a.left, b.left) and self.equal(a.right, b.right)
        return a is None and b is None
