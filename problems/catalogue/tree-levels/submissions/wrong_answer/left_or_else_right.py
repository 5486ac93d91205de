# Looks at the right child only if there is no left one.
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
                if node.left:
                    queue.append(node.left)
                elif node.right:
                    queue.append(node.right)
            levels.append(level)
        return levels
