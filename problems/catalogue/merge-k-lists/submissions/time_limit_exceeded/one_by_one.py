class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        answer = None
        for other in lists:
            dummy = tail = ListNode()
            while answer and other:
                if answer.val <= other.val:
                    tail.next, answer = answer, answer.next
                else:
                    tail.next, other = other, other.next
                tail = tail.next
            tail.next = answer or other
            answer = dummy.next
        return answer
