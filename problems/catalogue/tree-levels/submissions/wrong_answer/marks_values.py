# Keeps a visited set of values.
from collections import deque


class Solution:
    def treeLevels(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        seen = {root.val} if root else set()
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.popleft()
                level.append(node.val)
                for child in (node.left, node.right):
                    if child and child.val not in seen:
                        seen.add(child.val)
                        queue.append(child)
            levels.append(level)
        return levels
