class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        depth = 0
        left = right = root
        while left or right:
            depth += 1
            left, right = left and left.left, right and right.right
        return depth
