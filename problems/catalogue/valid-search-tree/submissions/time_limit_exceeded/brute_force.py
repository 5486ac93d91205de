class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def all_less(node: Optional[TreeNode], value: int) -> bool:
            if node is None:
                return True
            return node.val < value and all_less(node.left, value) and all_less(node.right, value)

        def all_more(node: Optional[TreeNode], value: int) -> bool:
            if node is None:
                return True
            return node.val > value and all_more(node.left, value) and all_more(node.right, value)

        if root is None:
            return True
        if not (all_less(root.left, root.val) and all_more(root.right, root.val)):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
