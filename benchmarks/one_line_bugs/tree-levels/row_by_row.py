import collections


class Solution:
    def treeLevels(self, root):
        if not root:
            return []
        ans = []
        dq = collections.deque([root])
        while dq:
            level = []
            for _ in range(len(dq)):
                node = dq.popleft()
                level.append(node.val)
                if node.left:
                    dq.append(node.left)
                if node.right:
                    dq.append(node.right)
                ans.append(level)
        return ans
