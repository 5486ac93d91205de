function mergeKLists(lists) {
  const values = [];
  for (const head of lists) {
    for (let node = head; node; node = node.next) {
      values.push(node.val);
    }
  }
  return values.sort().reduceRight((next, value) => new ListNode(value, next), null);
}
