/**
 * @param {ListNode} head
 * @return {ListNode}
 */
function reverseList(head) {
  let previous = null;
  let node = head;
  while (node) {
    // This link is the only way to the rest, so save it before it is turned round.
    const following = node.next;
    node.next = previous;
    previous = node;
    node = following;
  }
  return previous;
}
