import sys
sys.setrecursionlimit(20000)

class Solution:
    def bestPath(self, root):
        self.best = root.val

        def sums(node):
            if not node:
                return []
            left = sums(node.left)
            right = sums(node.right)
            self.best = max(self.best, node.val + max(left + [0]) + max(right + [0]))
            return [node.val] + [node.val + s for s in left + right]

        sums(root)
        return self.best
