function threeSum(nums) {
  nums.sort((a, b) => a - b);
  const triples = [];
  for (let i = 0; i < nums.length; i++) {
    if (nums[i] === nums[i - 1]) continue;
    let [left, right] = [i + 1, nums.length - 1];
    while (left < right) {
      const total = nums[i] + nums[left] + nums[right];
      if (total < 0) left++;
      else if (total > 0) right--;
      else triples.push([nums[i], nums[left++], nums[right--]]);
    }
  }
  return triples;
}
