/**
 * @param {TreeNode} root
 * @return {number[][]}
 */
function treeLevels(root) {
  const levels = [];
  const queue = root ? [root] : [];
  let head = 0;
  while (head < queue.length) {
    // From `head` on, the queue holds one whole level, so note its end before any child joins.
    const end = queue.length;
    const level = [];
    while (head < end) {
      const node = queue[head++];
      level.push(node.val);
      if (node.left) {
        queue.push(node.left);
      }
      if (node.right) {
        queue.push(node.right);
      }
    }
    levels.push(level);
  }
  return levels;
}
