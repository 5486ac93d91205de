/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function permute(nums) {
  const permutations = [];
  const row = [];
  const used = new Array(nums.length).fill(false);

  function extend() {
    if (row.length === nums.length) {
      // The search goes on changing the row, so save a copy.
      permutations.push([...row]);
      return;
    }
    for (let index = 0; index < nums.length; index++) {
      if (!used[index]) {
        used[index] = true;
        row.push(nums[index]);
        extend();
        row.pop();
        used[index] = false;
      }
    }
  }

  extend();
  return permutations;
}
