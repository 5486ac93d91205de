var hasCycle = function(head) {
    let a = head, b = head;
    while (b && b.next) {
        a = a.next;
        b = b.next.next;
        if (a === b) return true;
    }
    return false;
};
