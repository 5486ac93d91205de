struct ListNode {
    int val;
    ListNode* next;
    ListNode(int x) : val(x), next(NULL) {}
};

struct Solution {
    ListNode* reverseList(ListNode* head) {
        ListNode* result = nullptr;
        while (head) result = exchange(head, exchange(head->next, result));
        return result;
    }
};
