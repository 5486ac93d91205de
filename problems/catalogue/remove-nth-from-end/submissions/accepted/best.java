class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        // The dummy gives even the head a node before it.
        ListNode dummy = new ListNode(0, head);
        ListNode ahead = dummy;
        ListNode behind = dummy;
        for (int step = 0; step < n; step++) {
            ahead = ahead.next;
        }
        while (ahead.next != null) {
            ahead = ahead.next;
            behind = behind.next;
        }
        behind.next = behind.next.next;
        return dummy.next;
    }
}
