/**
 * @param {number} n
 * @param {number[][]} rules
 * @return {number[]}
 */
function orderTasks(n, rules) {
  const needs = Array.from({ length: n }, () => []);
  for (const [before, after] of rules) {
    needs[after].push(before);
  }
  const state = new Array(n).fill("new");
  const order = [];

  // Does all that the task needs, and then the task. Fails on a cycle.
  function finish(task) {
    if (state[task] !== "new") {
      return state[task] === "done";
    }
    state[task] = "open";
    if (!needs[task].every(finish)) {
      return false;
    }
    state[task] = "done";
    order.push(task);
    return true;
  }

  return [...state.keys()].every(finish) ? order : [];
}
