class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def covers(a, b):
            if a is None or b is None:
                return b is None
            return a.val == b.val and covers(a.left, b.left) and covers(a.right, b.right)

        if root is None:
            return False
        if covers(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
