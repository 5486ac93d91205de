/**
 * @param {number[]} nums
 * @return {number}
 */
function longestConsecutive(nums) {
  const values = new Set(nums);
  let longest = 0;
  // Over the set, not the array: each copy of a start would walk its run again.
  for (const start of values) {
    if (values.has(start - 1)) {
      continue;
    }
    let end = start + 1;
    while (values.has(end)) {
      end++;
    }
    longest = Math.max(longest, end - start);
  }
  return longest;
}
