/**
 * @param {number[]} candidates
 * @param {number} target
 * @return {number[][]}
 */
function combinationSum(candidates, target) {
  const values = [...candidates].sort((a, b) => a - b);
  const found = [];
  const chosen = [];

  function extend(start, left) {
    if (left === 0) {
      found.push([...chosen]); // The array itself goes on changing.
      return;
    }
    for (let index = start; index < values.length && values[index] <= left; index++) {
      chosen.push(values[index]);
      // This value may come again, but no earlier one.
      extend(index, left - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return found;
}
