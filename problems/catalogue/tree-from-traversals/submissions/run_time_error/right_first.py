class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        position = {value: index for index, value in enumerate(inorder)}

        def build(first, last):
            if first > last:
                return None
            node = TreeNode(preorder.pop(0))
            middle = position[node.val]
            node.right = build(middle + 1, last)
            node.left = build(first, middle - 1)
            return node

        return build(0, len(inorder) - 1)
