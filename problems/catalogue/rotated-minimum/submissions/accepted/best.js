/**
 * @param {number[]} nums
 * @return {number}
 */
function findMin(nums) {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) {
      low = middle + 1; // The drop comes after the middle.
    } else {
      high = middle; // The middle itself may be the smallest.
    }
  }
  return nums[low];
}
