function kthSmallest(root, k) {
  const values = [];
  function visit(node) {
    if (node) {
      values.push(node.val);
      visit(node.left);
      visit(node.right);
    }
  }
  visit(root);
  return values.sort()[k - 1];
}
