signature:
  name: bestPath
  parameters:
    - {name: root, type: TreeNode}
  returns: int
