# Queues every neighbour, whether or not it has been met before.
class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        if node is None:
            return None
        copies = {node: Node(node.val)}
        queue = deque([node])
        while queue:
            current = queue.popleft()
            for neighbor in current.neighbors:
                copies.setdefault(neighbor, Node(neighbor.val))
                queue.append(neighbor)
                copies[current].neighbors.append(copies[neighbor])
        return copies[node]
