function orderTasks(n, rules) {
  const before = Array.from({ length: n }, () => new Set());
  const after = Array.from({ length: n }, () => new Set());
  rules.forEach(([a, b]) => {
    before[b].add(a);
    after[a].add(b);
  });
  const free = [...Array(n).keys()].filter((t) => before[t].size === 0);
  const order = [];
  while (free.length > 0) {
    const task = free.pop();
    order.push(task);
    for (const next of after[task]) {
      before[next].delete(task);
      if (before[next].size === 0) free.push(next);
    }
  }
  return order.length === n ? order : [];
}
