/**
 * @param {number[]} nums
 * @return {number}
 */
function maxProduct(nums) {
  // The smallest and the largest product of a subarray that ends at the latest value.
  let low = nums[0];
  let high = nums[0];
  let best = nums[0];
  for (let i = 1; i < nums.length; i++) {
    const products = [nums[i], low * nums[i], high * nums[i]];
    low = Math.min(...products);
    high = Math.max(...products);
    best = Math.max(best, high);
  }
  return best;
}
