class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def equal(a, b):
            if a is None or b is None:
                return a is b
            return a.val == b.val and equal(a.left, b.left) and equal(a.right, b.right)

        if root is None:
            return False
        if root.val == subRoot.val:
            return equal(root, subRoot)
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
