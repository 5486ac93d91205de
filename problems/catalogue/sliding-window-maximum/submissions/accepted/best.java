import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        // The places that could still be a window's largest. Their numbers fall.
        Deque<Integer> candidates = new ArrayDeque<>();
        int[] answer = new int[nums.length - k + 1];
        for (int place = 0; place < nums.length; place++) {
            if (!candidates.isEmpty() && candidates.peekFirst() == place - k) {
                candidates.removeFirst();
            }
            while (!candidates.isEmpty() && nums[candidates.peekLast()] <= nums[place]) {
                candidates.removeLast();
            }
            candidates.addLast(place);
            if (place >= k - 1) answer[place - k + 1] = nums[candidates.peekFirst()];
        }
        return answer;
    }
}
