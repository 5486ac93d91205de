/**
 * @param {TreeNode} root
 * @param {number} k
 * @return {number}
 */
function kthSmallest(root, k) {
  const waiting = []; // Nodes whose left subtrees must be counted first.
  let node = root;
  while (true) {
    while (node) {
      waiting.push(node);
      node = node.left;
    }
    node = waiting.pop();
    k--;
    if (k === 0) {
      return node.val;
    }
    node = node.right;
  }
}
