import java.util.PriorityQueue;

class Solution {
    public int findKthLargest(int[] nums, int k) {
        // The k largest so far, with the smallest of them on top.
        PriorityQueue<Integer> largest = new PriorityQueue<>();
        for (int number : nums) {
            if (largest.size() < k) {
                largest.add(number);
            } else if (number > largest.peek()) {
                largest.poll();
                largest.add(number);
            }
        }
        return largest.peek();
    }
}
