class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        def find(node):
            nonlocal k
            if node is None:
                return 0
            if found := find(node.left):
                return found
            k -= 1
            return node.val if k <= 0 else find(node.right)

        return find(root)
