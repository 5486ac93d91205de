# Takes every node that has both below it, so the last to be taken is the root.
class Solution:
    def lowestCommonAncestor(self, root: "TreeNode", p: "TreeNode", q: "TreeNode") -> "TreeNode":
        answer = None

        def count(node: Optional["TreeNode"]) -> int:
            nonlocal answer
            if node is None:
                return 0
            found = count(node.left) + count(node.right) + (node is p or node is q)
            if found == 2:
                answer = node
            return found

        count(root)
        return answer
