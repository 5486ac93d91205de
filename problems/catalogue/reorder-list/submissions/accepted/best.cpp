class Solution {
public:
    void reorderList(ListNode* head) {
        // Cut after the front half, which keeps the middle node if there is one.
        ListNode* slow = head;
        ListNode* fast = head->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = reverse(slow->next);
        slow->next = nullptr;

        ListNode* front = head;
        while (back) {
            ListNode* following = back->next;
            back->next = front->next;
            front->next = back;
            front = back->next;
            back = following;
        }
    }

private:
    static ListNode* reverse(ListNode* node) {
        ListNode* previous = nullptr;
        while (node) {
            ListNode* following = node->next;
            node->next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
};
