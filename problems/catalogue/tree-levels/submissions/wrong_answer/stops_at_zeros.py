# Takes a child with the value 0 for a missing one.
from collections import deque


class Solution:
    def treeLevels(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.popleft()
                level.append(node.val)
                if node.left and node.left.val:
                    queue.append(node.left)
                if node.right and node.right.val:
                    queue.append(node.right)
            levels.append(level)
        return levels
