/**
 * @param {number} n
 * @param {number[][]} rules
 * @return {number[]}
 */
function orderTasks(n, rules) {
  const followers = Array.from({ length: n }, () => []);
  const waitingFor = new Array(n).fill(0);
  for (const [before, after] of rules) {
    followers[before].push(after);
    waitingFor[after]++;
  }

  // Tasks are done in the order in which they become ready, so the queue is also the answer.
  const order = [...waitingFor.keys()].filter((task) => waitingFor[task] === 0);
  for (let head = 0; head < order.length; head++) {
    for (const follower of followers[order[head]]) {
      if (--waitingFor[follower] === 0) {
        order.push(follower);
      }
    }
  }

  // A task on a cycle, or behind one, never becomes ready.
  return order.length === n ? order : [];
}
