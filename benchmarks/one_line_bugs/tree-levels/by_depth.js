var treeLevels = function (root) {
  const result = [];

  function walk(node, depth) {
    if (!node) return;
    if (result.length === depth) result.push([]);
    result[depth].push(node.val);
    walk(node.left, depth++);
    walk(node.right, depth + 1);
  }

  walk(root, 0);
  return result;
};
