/**
 * struct ListNode {
 *     int val;
 *     ListNode *next;
 * };
 */
// struct ListNode { int val; };
struct Solution {
    ListNode* reverseList(ListNode* head) {
        ListNode* result = nullptr;
        for (; head; head = head->next) result = new ListNode(head->val, result);
        return result;
    }
};
