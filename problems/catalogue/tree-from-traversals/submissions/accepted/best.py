class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        position = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            """The subtree that holds inorder[start:end]."""
            if start == end:
                return None
            node = TreeNode(next(roots))
            middle = position[node.val]
            # The left comes first, as it does in preorder.
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(inorder))
