/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function subsets(nums) {
  const found = [];
  const chosen = [];

  function decide(index) {
    if (index === nums.length) {
      found.push([...chosen]); // The array itself goes on changing.
      return;
    }
    chosen.push(nums[index]);
    decide(index + 1);
    chosen.pop();
    decide(index + 1);
  }

  decide(0);
  return found;
}
