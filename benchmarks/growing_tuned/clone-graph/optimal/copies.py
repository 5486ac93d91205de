class Solution:
    def cloneGraph(self, node):
        copies = {}
        def visit(old):
            if old.val not in copies:
                new = copies[old.val] = Node(old.val)
                new.neighbors = [visit(other) for other in old.neighbors]
            return copies[old.val]
        return visit(node) if node else None
