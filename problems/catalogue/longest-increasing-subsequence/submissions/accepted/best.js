/**
 * @param {number[]} nums
 * @return {number}
 */
function lengthOfLIS(nums) {
  // ends[i] is the smallest value that ends an increasing subsequence of length i + 1.
  const ends = [];
  for (const value of nums) {
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (ends[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    ends[low] = value;
  }
  return ends.length;
}
