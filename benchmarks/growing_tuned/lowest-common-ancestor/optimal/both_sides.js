var lowestCommonAncestor = function (root, p, q) {
  if (root === null || root === p || root === q) return root;
  const [left, right] = [root.left, root.right].map((child) => lowestCommonAncestor(child, p, q));
  if (left && right) return root;
  return left || right;
};
