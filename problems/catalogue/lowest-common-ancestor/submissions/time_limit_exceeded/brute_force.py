class Solution:
    def lowestCommonAncestor(self, root: "TreeNode", p: "TreeNode", q: "TreeNode") -> "TreeNode":
        def holds(node: Optional["TreeNode"], target: "TreeNode") -> bool:
            if node is None:
                return False
            return node is target or holds(node.left, target) or holds(node.right, target)

        while True:
            if holds(root.left, p) and holds(root.left, q):
                root = root.left
            elif holds(root.right, p) and holds(root.right, q):
                root = root.right
            else:
                return root
