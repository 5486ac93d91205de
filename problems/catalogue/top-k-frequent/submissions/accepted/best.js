/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
function topKFrequent(nums, k) {
  const counts = new Map();
  for (const value of nums) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  // No value occurs more often than the list is long.
  const withCount = Array.from({ length: nums.length + 1 }, () => []);
  for (const [value, count] of counts) {
    withCount[count].push(value);
  }
  const elected = [];
  for (let count = nums.length; elected.length < k; count--) {
    elected.push(...withCount[count]);
  }
  return elected;
}
