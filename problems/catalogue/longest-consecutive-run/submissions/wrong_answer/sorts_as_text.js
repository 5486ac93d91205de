function longestConsecutive(nums) {
  const values = [...new Set(nums)].sort();
  let longest = 0;
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    length = values[i] === values[i - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
