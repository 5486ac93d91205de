class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        position = {value: index for index, value in enumerate(inorder)}

        def build(top, first, last):
            if first >= last:
                return None
            middle = position[preorder[top]]
            left = build(top + 1, first, middle - 1)
            right = build(top + 1 + middle - first, middle + 1, last)
            return TreeNode(preorder[top], left, right)

        return build(0, 0, len(inorder) - 1)
