/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function findKthLargest(nums, k) {
  const largest = new MinPriorityQueue(); // The k largest so far, with the smallest of them on top.
  for (const number of nums) {
    if (largest.size() < k) {
      largest.enqueue(number);
    } else if (number > largest.front()) {
      largest.dequeue();
      largest.enqueue(number);
    }
  }
  return largest.front();
}
