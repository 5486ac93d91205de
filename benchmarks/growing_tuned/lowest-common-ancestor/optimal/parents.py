from collections import deque
class Solution:
    def lowestCommonAncestor(self, root, p, q):
        parent = {root.val: None}
        queue = deque([root])
        while queue:
            node = queue.popleft()
            for child in filter(None, (node.left, node.right)):
                parent[child.val] = node
                queue.append(child)
        above = set()
        while p:
            above.add(p.val)
            p = parent[p.val]
        while q.val not in above:
            q = parent[q.val]
        return q
