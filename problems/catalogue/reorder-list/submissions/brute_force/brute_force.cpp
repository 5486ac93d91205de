class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* node = head;
        while (node->next && node->next->next) {
            ListNode* beforeLast = node;
            while (beforeLast->next->next) {
                beforeLast = beforeLast->next;
            }
            ListNode* last = beforeLast->next;
            beforeLast->next = nullptr;
            last->next = node->next;
            node->next = last;
            node = last->next;
        }
    }
};
