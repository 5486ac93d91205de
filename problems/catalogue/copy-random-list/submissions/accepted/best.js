/**
 * @param {_Node} head
 * @return {_Node}
 */
function copyRandomList(head) {
  // A missing link is looked up as any other is.
  const copies = new Map([[null, null]]);
  for (let node = head; node; node = node.next) {
    copies.set(node, new _Node(node.val, null, null));
  }
  for (let node = head; node; node = node.next) {
    const copy = copies.get(node);
    copy.next = copies.get(node.next);
    copy.random = copies.get(node.random);
  }
  return copies.get(head);
}
