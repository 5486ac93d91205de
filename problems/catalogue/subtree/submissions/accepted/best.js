/**
 * @param {TreeNode} root
 * @param {TreeNode} subRoot
 * @return {boolean}
 */
function isSubtree(root, subRoot) {
  const wanted = count(subRoot);
  let found = false;

  // Returns the size of the subtree.
  function search(node) {
    if (!node) {
      return 0;
    }
    const size = 1 + search(node.left) + search(node.right);
    // Subtrees of one size never overlap, so no node is compared twice.
    if (size === wanted && equal(node, subRoot)) {
      found = true;
    }
    return size;
  }

  search(root);
  return found;
}

function count(node) {
  return node ? 1 + count(node.left) + count(node.right) : 0;
}

function equal(a, b) {
  if (!a || !b) {
    return a === b;
  }
  return a.val === b.val && equal(a.left, b.left) && equal(a.right, b.right);
}
