class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        // The dummy gives even the head a node before it.
        ListNode dummy(0, head);
        ListNode* ahead = &dummy;
        ListNode* behind = &dummy;
        for (int step = 0; step < n; step++) {
            ahead = ahead->next;
        }
        while (ahead->next) {
            ahead = ahead->next;
            behind = behind->next;
        }
        ListNode* removed = behind->next;
        behind->next = removed->next;
        delete removed;
        return dummy.next;
    }
};
