function arm(node) {
  if (!node) return 0;
  return Math.max(0, node.val + Math.max(arm(node.left), arm(node.right)));
}
function bestPath(root) {
  let best = -Infinity;
  const stack = [root];
  while (stack.length) {
    const node = stack.pop();
    best = Math.max(best, node.val + arm(node.left) + arm(node.right));
    if (node.left) stack.push(node.left);
    if (node.right) stack.push(node.right);
  }
  return best;
}
