class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        def largest(node: Optional[TreeNode], so_far: int) -> int:
            """The largest that a running sum gets on any way down from here."""
            if node is None:
                return so_far
            total = so_far + node.val
            return max(so_far, largest(node.left, total), largest(node.right, total))

        best = root.val + largest(root.left, 0) + largest(root.right, 0)
        for child in (root.left, root.right):
            if child:
                best = max(best, self.maxPathSum(child))
        return best
