/**
 * @param {ListNode[]} lists
 * @return {ListNode}
 */
function mergeKLists(lists) {
  // The judge provides this class. JavaScript has no heap of its own.
  const heap = new PriorityQueue((a, b) => a.val - b.val);
  for (const head of lists) {
    if (head) {
      heap.enqueue(head);
    }
  }
  const dummy = new ListNode();
  let tail = dummy;
  while (!heap.isEmpty()) {
    tail.next = heap.dequeue();
    tail = tail.next;
    if (tail.next) {
      heap.enqueue(tail.next);
    }
  }
  return dummy.next;
}
