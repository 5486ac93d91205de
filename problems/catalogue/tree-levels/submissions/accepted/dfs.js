/**
 * @param {TreeNode} root
 * @return {number[][]}
 */
function treeLevels(root) {
  const levels = [];

  function visit(node, depth) {
    if (!node) {
      return;
    }
    if (depth === levels.length) {
      levels.push([]);
    }
    levels[depth].push(node.val);
    // Left before right, so that each level fills from left to right.
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }

  visit(root, 0);
  return levels;
}
