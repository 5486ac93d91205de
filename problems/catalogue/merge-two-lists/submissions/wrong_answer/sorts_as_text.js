function mergeTwoLists(list1, list2) {
  const values = [];
  for (const head of [list1, list2]) {
    for (let node = head; node; node = node.next) {
      values.push(node.val);
    }
  }
  return values.sort().reduceRight((next, value) => new ListNode(value, next), null);
}
