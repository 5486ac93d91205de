public class Solution {
    public boolean hasCycle(ListNode head) {
        ListNode slow = head;
        ListNode fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            // In a cycle, fast gains one node a round, so it cannot jump over slow.
            if (slow == fast) {
                return true;
            }
        }
        return false;
    }
}
