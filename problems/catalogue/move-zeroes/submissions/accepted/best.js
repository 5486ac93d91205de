/**
 * @param {number[]} nums
 * @return {void}
 */
function moveZeroes(nums) {
  // The items so far lie before `placed`. From there up to `i`, all are zeros.
  let placed = 0;
  for (let i = 0; i < nums.length; i++) {
    if (nums[i] !== 0) {
      [nums[placed], nums[i]] = [nums[i], nums[placed]];
      placed++;
    }
  }
}
