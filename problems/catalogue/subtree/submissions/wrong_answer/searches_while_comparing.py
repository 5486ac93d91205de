# Answers as isSubtree does if it calls itself to compare children, but not in exponential time.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        parts, by_value = [subRoot], defaultdict(list)
        for part in parts:
            by_value[part.val].append(part)
            parts += filter(None, (part.left, part.right))

        def found_in(node):
            if node is None:
                return {None}
            left, right = found_in(node.left), found_in(node.right)
            here = {x for x in by_value[node.val] if x.left in left and x.right in right}
            return (here | left | right) - {None}

        return subRoot in found_in(root)
