class ListNode {
    constructor(val, next = null) {
        Object.assign(this, { val, next });
    }
}

function reverseList(head) {
    let result = null;
    for (; head instanceof ListNode; head = head.next) result = new ListNode(head.val, result);
    return result;
}
