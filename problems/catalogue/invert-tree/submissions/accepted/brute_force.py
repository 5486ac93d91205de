class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        # The new tree hangs to the left of a dummy, so that even its root has a parent.
        dummy = TreeNode()
        places = [(root, ["left"])]
        for node, turns in places:
            if node:
                parent = dummy
                for turn in turns[:-1]:
                    parent = getattr(parent, turn)
                setattr(parent, turns[-1], TreeNode(node.val))
                places += [(node.left, [*turns, "right"]), (node.right, [*turns, "left"])]
        return dummy.left
