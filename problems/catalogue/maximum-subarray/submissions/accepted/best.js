/**
 * @param {number[]} nums
 * @return {number}
 */
function maxSubArray(nums) {
  let best = nums[0];
  let endingHere = 0;
  for (const number of nums) {
    // What came before is worth keeping only if it adds something.
    endingHere = Math.max(endingHere, 0) + number;
    best = Math.max(best, endingHere);
  }
  return best;
}
