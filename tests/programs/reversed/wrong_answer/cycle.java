class Solution {
    public ListNode reverseList(ListNode head) { return head.next.next = head; }
}
// shows: reaches one node twice
