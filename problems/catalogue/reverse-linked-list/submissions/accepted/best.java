class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode previous = null;
        ListNode node = head;
        while (node != null) {
            // This link is the only way to the rest, so save it before it is turned round.
            ListNode following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
}
