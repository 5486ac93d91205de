class Solution:
    def lowestCommonAncestor(self, root, p, q):
        def path_to(target):
            stack = [(root, [root])]
            while stack:
                node, path = stack.pop()
                if node is target:
                    return path
                for child in (node.left, node.right):
                    if child:
                        stack.append((child, path + [child]))

        answer = root
        for a, b in zip(path_to(p), path_to(q)):
            if a is b:
                answer = a
        return answer
