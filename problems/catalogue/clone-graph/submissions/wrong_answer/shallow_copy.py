# Copies the first node and its list, but not the nodes in that list.
class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        return node and Node(node.val, list(node.neighbors))
