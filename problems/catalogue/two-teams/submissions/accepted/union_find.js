/**
 * @param {number} n
 * @param {number[][]} rivals
 * @return {boolean}
 */
function canSplit(n, rivals) {
  // Item p stands for "p's team", and item p + n for "the team that p is not on".
  const parent = Array.from({ length: 2 * n }, (_, item) => item);

  function find(item) {
    while (parent[item] !== item) {
      parent[item] = parent[parent[item]];
      item = parent[item];
    }
    return item;
  }

  for (const [a, b] of rivals) {
    if (find(a) === find(b)) {
      return false;
    }
    parent[find(a)] = find(b + n);
    parent[find(b)] = find(a + n);
  }
  return true;
}
