function orderTasks(n, rules) {
  let left = Array.from({ length: n }, (_, i) => i);
  const done = new Set();
  while (left.length > 0) {
    const blocked = new Set(rules.map((r) => r[1]));
    const ready = left.filter((t) => !blocked.has(t));
    if (ready.length === 0) return [];
    ready.forEach((t) => done.add(t));
    left = left.filter((t) => blocked.has(t));
    rules = rules.filter((r) => !done.has(r[0]));
  }
  return [...done];
}
