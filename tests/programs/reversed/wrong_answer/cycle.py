class Solution:
    def reverseList(self, head):
        head.next.next = head
        return head
# shows: reaches one node twice
