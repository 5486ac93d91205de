/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function search(nums, target) {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    // Test the target against whichever half is in order.
    const isLeft =
      nums[low] <= nums[middle]
        ? nums[low] <= target && target < nums[middle]
        : !(nums[middle] < target && target <= nums[high]);
    if (isLeft) {
      high = middle - 1;
    } else {
      low = middle + 1;
    }
  }
  return -1;
}
