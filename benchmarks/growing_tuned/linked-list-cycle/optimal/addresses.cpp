class Solution {
    set<ListNode*> seen;

public:
    bool hasCycle(ListNode* head) {
        if (head == NULL) return false;
        if (seen.count(head)) return true;
        seen.insert(head);
        return hasCycle(head->next);
    }
};
