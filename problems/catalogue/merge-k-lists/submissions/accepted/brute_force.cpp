class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (true) {
            ListNode** least = nullptr;
            for (ListNode*& head : lists) {
                if (head && (!least || head->val < (*least)->val)) {
                    least = &head;
                }
            }
            if (!least) {
                return dummy.next;
            }
            tail->next = *least;
            tail = tail->next;
            *least = tail->next;
        }
    }
};
