/**
 * @param {number[]} preorder
 * @param {number[]} inorder
 * @return {TreeNode}
 */
function buildTree(preorder, inorder) {
  const position = new Map(inorder.map((value, index) => [value, index]));
  let next = 0;

  // The subtree that holds inorder from start up to, but not including, end.
  function build(start, end) {
    if (start === end) {
      return null;
    }
    const node = new TreeNode(preorder[next++]);
    const middle = position.get(node.val);
    // The left comes first, as it does in preorder.
    node.left = build(start, middle);
    node.right = build(middle + 1, end);
    return node;
  }

  return build(0, inorder.length);
}
