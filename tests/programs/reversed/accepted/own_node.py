class ListNode:
    def __init__(self, x):
        self.val = x
        self.next = None

    def turned(self, rest):
        self.next, following = rest, self.next
        return following.turned(self) if following else self


class Solution:
    def reverseList(self, head):
        return head and head.turned(None)
