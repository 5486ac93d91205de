class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        queue = [(root, 1)] if root else []
        for node, depth in queue:
            if not node.left and not node.right:
                return depth
            queue += [(child, depth + 1) for child in (node.left, node.right) if child]
        return 0
