function threeSum(nums) {
  nums.sort();
  const triples = [];
  for (let i = 0; i < nums.length; i++) {
    if (nums[i] === nums[i - 1]) continue;
    let [left, right] = [i + 1, nums.length - 1];
    while (left < right) {
      const total = nums[i] + nums[left] + nums[right];
      if (total < 0) left++;
      else if (total > 0) right--;
      else {
        triples.push([nums[i], nums[left++], nums[right]]);
        while (left < right && nums[left] === nums[left - 1]) left++;
      }
    }
  }
  return triples;
}
