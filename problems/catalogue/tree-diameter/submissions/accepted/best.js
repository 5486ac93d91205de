/**
 * @param {TreeNode} root
 * @return {number}
 */
function diameterOfBinaryTree(root) {
  let longest = 0;

  function depth(node) {
    if (!node) {
      return 0;
    }
    const left = depth(node.left);
    const right = depth(node.right);
    // A path that turns here uses both sides. One that goes on upwards can use only one.
    longest = Math.max(longest, left + right);
    return 1 + Math.max(left, right);
  }

  depth(root);
  return longest;
}
