class Solution:
    def treeLevels(self, root: TreeNode | None) -> list[list[int]]:
        levels = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if node is None:
                return
            if depth == len(levels):
                levels.append([])
            levels[depth].append(node.val)
            # Left before right, so that each level fills from left to right.
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        return levels
