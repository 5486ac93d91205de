class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // A priority_queue gives its greatest item first, so the comparison is turned round.
        auto comesLater = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(comesLater)> heap(comesLater);
        for (ListNode* head : lists) {
            if (head) {
                heap.push(head);
            }
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heap.empty()) {
            tail->next = heap.top();
            heap.pop();
            tail = tail->next;
            if (tail->next) {
                heap.push(tail->next);
            }
        }
        return dummy.next;
    }
};
