/**
 * @param {ListNode} head
 * @return {boolean}
 */
var hasCycle = function (head) {
  let slow = head;
  let fast = head;
  while (fast && fast.next) {
    slow = slow.next;
    fast = fast.next.next;
    // In a cycle, fast gains one node a round, so it cannot jump over slow.
    if (slow === fast) {
      return true;
    }
  }
  return false;
};
