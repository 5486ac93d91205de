var hasCycle = function(head) {
    let slow = head, fast = head;
    while (slow !== null && fast.next !== null) {
        slow = slow.next;
        fast = fast.next.next;
        if (slow === fast) {
            return true;
        }
    }
    return false;
};
