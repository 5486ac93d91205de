"""Walks each subtree again from every node above it, which is slow on a deep tree."""


class Solution:
    def bestPath(self, root: TreeNode) -> int:
        def gain(node):
            return max(0, node.val + max(gain(node.left), gain(node.right))) if node else 0

        def best(node):
            if not node:
                return -inf
            return max(node.val + gain(node.left) + gain(node.right), best(node.left), best(node.right))

        return best(root)
