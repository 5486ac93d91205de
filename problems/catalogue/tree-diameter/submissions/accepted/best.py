class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        longest = 0

        def depth(node: Optional[TreeNode]) -> int:
            nonlocal longest
            if node is None:
                return 0
            left, right = depth(node.left), depth(node.right)
            # A path that turns here uses both sides. One that goes on upwards can use only one.
            longest = max(longest, left + right)
            return 1 + max(left, right)

        depth(root)
        return longest
