/**
 * @param {TreeNode} root
 * @return {number}
 */
function maxPathSum(root) {
  let best = root.val;

  // The largest sum of a path that starts at this node and runs down.
  function bestArm(node) {
    if (!node) {
      return 0;
    }
    const left = Math.max(bestArm(node.left), 0);
    const right = Math.max(bestArm(node.right), 0);
    // A path that turns here uses both sides. One that goes on upwards can use only one.
    best = Math.max(best, node.val + left + right);
    return node.val + Math.max(left, right);
  }

  bestArm(root);
  return best;
}
