# Builds the copy, and then returns the node that it was given.
class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        copies = {}

        def copy(current: "Node") -> "Node":
            if current not in copies:
                copies[current] = Node(current.val)
                copies[current].neighbors = [copy(each) for each in current.neighbors]
            return copies[current]

        if node:
            copy(node)
        return node
