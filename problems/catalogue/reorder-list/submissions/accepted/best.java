class Solution {
    public void reorderList(ListNode head) {
        // Cut after the front half, which keeps the middle node if there is one.
        ListNode slow = head;
        ListNode fast = head.next;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode back = reverse(slow.next);
        slow.next = null;

        ListNode front = head;
        while (back != null) {
            ListNode following = back.next;
            back.next = front.next;
            front.next = back;
            front = back.next;
            back = following;
        }
    }

    private ListNode reverse(ListNode node) {
        ListNode previous = null;
        while (node != null) {
            ListNode following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
}
