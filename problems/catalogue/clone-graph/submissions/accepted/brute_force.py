class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        originals = []

        def collect(current: "Node") -> None:
            if current not in originals:
                originals.append(current)
                for neighbor in current.neighbors:
                    collect(neighbor)

        if node is None:
            return None
        collect(node)
        copies = [Node(original.val) for original in originals]
        for original, copy in zip(originals, copies):
            copy.neighbors = [copies[originals.index(each)] for each in original.neighbors]
        return copies[0]
