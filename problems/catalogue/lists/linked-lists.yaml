title: Linked lists
summary: Change the links in place, in an order that never loses the rest of the list.
is_pattern: true
builds_on: [two-pointers]
position: 60
text: |
  lesson: linked-lists
  reverse-linked-list
  merge-two-lists
  linked-list-cycle
  remove-nth-from-end
  reorder-list
  copy-random-list
  lru-cache
  merge-k-lists
