# Skips a neighbour that was visited, and its edge with it.
class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        visited = set()

        def copy(current: "Node") -> "Node":
            visited.add(current)
            return Node(current.val, [copy(x) for x in current.neighbors if x not in visited])

        return node and copy(node)
