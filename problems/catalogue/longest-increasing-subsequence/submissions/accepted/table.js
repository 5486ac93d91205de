/**
 * @param {number[]} nums
 * @return {number}
 */
function lengthOfLIS(nums) {
  // lengths[i] is the length of the longest increasing subsequence that ends at nums[i].
  const lengths = new Array(nums.length).fill(1);
  for (let i = 0; i < nums.length; i++) {
    for (let j = 0; j < i; j++) {
      if (nums[j] < nums[i]) {
        lengths[i] = Math.max(lengths[i], lengths[j] + 1);
      }
    }
  }
  return Math.max(...lengths);
}
