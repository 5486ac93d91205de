function findKthLargest(nums, k) {
  return nums.sort()[nums.length - k];
}
