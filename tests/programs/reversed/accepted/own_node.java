class ListNode {
    int val;
    ListNode next;

    ListNode(int x) { val = x; }
}

class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode result = null;
        for (; head != null; head = head.next) {
            ListNode copy = new ListNode(head.val);
            copy.next = result;
            result = copy;
        }
        return result;
    }
}
