function orderTasks(n, rules) {
  const adj = new Array(n).fill([]);
  const indegree = new Array(n).fill(0);
  for (const [from, to] of rules) {
    adj[from].push(to);
    indegree[to]++;
  }
  const queue = [];
  for (let i = 0; i < n; i++) {
    if (indegree[i] === 0) queue.push(i);
  }
  const order = [];
  while (queue.length) {
    const task = queue.shift();
    order.push(task);
    for (const next of adj[task]) {
      indegree[next]--;
      if (indegree[next] === 0) queue.push(next);
    }
  }
  return order.length === n ? order : [];
}
