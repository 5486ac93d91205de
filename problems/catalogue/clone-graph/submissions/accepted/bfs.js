/**
 * @param {_Node} node
 * @return {_Node}
 */
var cloneGraph = function (node) {
  if (!node) {
    return null;
  }
  // It is also the visited set: a node joins the queue when it gets its copy.
  const copies = new Map([[node, new _Node(node.val)]]);
  const queue = [node];
  for (let head = 0; head < queue.length; head++) {
    const current = queue[head];
    for (const neighbor of current.neighbors) {
      if (!copies.has(neighbor)) {
        copies.set(neighbor, new _Node(neighbor.val));
        queue.push(neighbor);
      }
      copies.get(current).neighbors.push(copies.get(neighbor));
    }
  }
  return copies.get(node);
};
