/**
 * @param {ListNode} head
 * @return {void}
 */
function reorderList(head) {
  // Cut after the front half, which keeps the middle node if there is one.
  let slow = head;
  let fast = head.next;
  while (fast && fast.next) {
    slow = slow.next;
    fast = fast.next.next;
  }
  let back = reverse(slow.next);
  slow.next = null;

  let front = head;
  while (back) {
    const following = back.next;
    back.next = front.next;
    front.next = back;
    front = back.next;
    back = following;
  }
}

function reverse(node) {
  let previous = null;
  while (node) {
    const following = node.next;
    node.next = previous;
    previous = node;
    node = following;
  }
  return previous;
}
