var hasCycle = function(head) {
    let a = head, b = head?.next;
    while (b) {
        if (a === b) return true;
        a = a.next;
        b = b.next?.next;
    }
    return false;
};
