class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        wanted = self.count(subRoot)
        found = False

        def search(node: Optional[TreeNode]) -> int:
            """Returns the size of the subtree."""
            nonlocal found
            if node is None:
                return 0
            size = 1 + search(node.left) + search(node.right)
            # Subtrees of one size never overlap, so no node is compared twice.
            if size == wanted and self.equal(node, subRoot):
                found = True
            return size

        search(root)
        return found

    def count(self, node: Optional[TreeNode]) -> int:
        return 1 + self.count(node.left) + self.count(node.right) if node else 0

    def equal(self, a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
        if a is None or b is None:
            return a is b
        return a.val == b.val and self.equal(a.left, b.left) and self.equal(a.right, b.right)
