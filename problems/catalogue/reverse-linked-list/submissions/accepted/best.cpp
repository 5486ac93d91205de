class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* previous = nullptr;
        ListNode* node = head;
        while (node) {
            // This link is the only way to the rest, so save it before it is turned round.
            ListNode* following = node->next;
            node->next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
};
