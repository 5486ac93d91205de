class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return 0
        return max(
            self.depth(root.left) + self.depth(root.right),
            self.diameterOfBinaryTree(root.left),
            self.diameterOfBinaryTree(root.right),
        )

    def depth(self, node: Optional[TreeNode]) -> int:
        return 1 + max(self.depth(node.left), self.depth(node.right)) if node else 0
