class Solution {
public:
    bool hasCycle(ListNode* head) {
        int steps = 0;
        for (ListNode* cur = head; cur; cur = cur->next, steps++) {
            ListNode* p = head;
            for (int i = 0; i < steps; i++, p = p->next)
                if (p == cur) return true;
        }
        return false;
    }
};
