class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        root = TreeNode(preorder[0])
        for value in preorder[1:]:
            node = root
            while child := node.left if value < node.val else node.right:
                node = child
            if value < node.val:
                node.left = TreeNode(value)
            else:
                node.right = TreeNode(value)
        return root
