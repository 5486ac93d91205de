/**
 * @param {ListNode} head
 * @param {number} n
 * @return {ListNode}
 */
function removeNthFromEnd(head, n) {
  // The dummy gives even the head a node before it.
  const dummy = new ListNode(0, head);
  let ahead = dummy;
  let behind = dummy;
  for (let step = 0; step < n; step++) {
    ahead = ahead.next;
  }
  while (ahead.next) {
    ahead = ahead.next;
    behind = behind.next;
  }
  behind.next = behind.next.next;
  return dummy.next;
}
