class Solution:
    def mergeTwoLists(self, list1, list2):
        dummy = tail = ListNode()
        while list1 and list2:
            low, high = sorted([list1.val, list2.val])
            tail.next = ListNode(low, ListNode(high))
            tail, list1, list2 = tail.next.next, list1.next, list2.next
        tail.next = list1 or list2
        return dummy.next
