const longestRising = (numbers) => {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const rank = {};
  sorted.forEach((v, i) => {
    rank[v] = i + 1;
  });
  const tree = new Array(sorted.length + 1).fill(0);
  const query = (i) => {
    let best = 0;
    for (; i > 0; i -= i & -i) best = Math.max(best, tree[i]);
    return best;
  };
  for (const x of numbers) {
    const len = query(rank[x] - 1) + 1;
    for (let i = rank[x]; i < tree.length; i += i & -i) tree[i] = Math.max(tree[i], len);
  }
  return query(sorted.length);
};
