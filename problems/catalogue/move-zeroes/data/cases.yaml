sample/1:
  description: The items 8, -3 and 5 keep their order.
  input: nums = [8, 0, -3, 0, 0, 5]
  answer: [8, -3, 5, 0, 0, 0]

sample/2:
  description: There are no gaps to close.
  input: nums = [6, 2, 0]
  answer: [6, 2, 0]

secret/one-item:
  description: The shortest list.
  hint: An item that is already in its place must survive being moved there.
  input: nums = [7]
  answer: [7]

secret/only-zeros:
  description: No items.
  hint: A search for the next item may find none.
  input: nums = [0, 0, 0]
  answer: [0, 0, 0]

secret/no-zeros:
  description: No empty slots, and items that are not sorted.
  hint: There may be no zero to find. The items must stay in their order.
  input: nums = [9, 1, 4, 1]
  answer: [9, 1, 4, 1]

secret/one-swap:
  description: The shortest list that changes.
  hint: Change the list that you were given, up to its last slot.
  input: nums = [0, 4]
  answer: [4, 0]

secret/zeros-in-a-row:
  description: Several zeros lie together before an item.
  hint: When a zero is removed, what takes its place? Do you look at that too?
  input: nums = [0, 0, 0, 2]
  answer: [2, 0, 0, 0]

secret/order-is-kept:
  description: One gap, before items in falling order.
  hint: Filling a gap from the far end changes the order of the items.
  input: nums = [0, 30, 20, 10]
  answer: [30, 20, 10, 0]

secret/negative-and-equal:
  description: Negative items, and repeated ones.
  hint: Every number except 0 is an item, however often it occurs.
  input: nums = [-1, 0, -1, 3, 0, 3]
  answer: [-1, -1, 3, 3, 0, 0]

secret/extreme-values:
  description: The largest and smallest values.
  hint: Any 32-bit number can be an item, so none is free to serve as a marker.
  input: nums = [0, 2147483647, 0, -2147483648, 2147483647]
  answer: [2147483647, -2147483648, 2147483647, 0, 0]

secret/zeros-first:
  description: The longest list, with every item behind 5,000 zeros.
  hint: Move each item straight to its place, and not one slot at a time.
  make: ([0] * 5000 + [*range(5000, 0, -1)],)

secret/one-item-last:
  description: The longest list, with its only item at the end.
  hint: Do not shift the rest of the list for each zero.
  make: ([0] * (MOST_NUMBERS - 1) + [-5],)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [7, 7]
  answer: [7,7]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 1, 0, 0, 0, 0, 4, 7, 2, 0, 0, 7, 8, 0, 2, 0, 3, 0, 0, 6, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 9, 8, 0, 8, 0, 0, 0, 8, 0, 0, 1, 0, 1, 0, 2, 0, 0, 6, 0, 5, 9, 0, 1]
  answer: [1,4,7,2,7,8,2,3,6,3,5,9,8,8,8,1,1,2,6,5,9,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [1, 0, 1, -4, 1, 0, 1, 0, 1, -4, 1, 6, 1, 3, 1, 0, 1, -8, 1, 0, 1, -3, 1, 8, 1, -4, 1, -3, 1, 2, 1, 0, 1, 7, 1, 0, 1, -6, 1, 5, 1, -6, 1, 7, 1, 0, 1, 0, 1, -2, 1, -3, 1, 0, 1, -8, 1, 0, 1, 2, 1, 0, 1, 0, 1, 2, 1, 0, 1, -4, 1, 8, 1, -9, 1]
  answer: [1,1,-4,1,1,1,-4,1,6,1,3,1,1,-8,1,1,-3,1,8,1,-4,1,-3,1,2,1,1,7,1,1,-6,1,5,1,-6,1,7,1,1,1,-2,1,-3,1,1,-8,1,1,2,1,1,1,2,1,1,-4,1,8,1,-9,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-959474624, -1546399884, 1057361701, 0, 0, 0, -696935988, -1565589225, 0, 0, 0, -629028091, 0, -1182088295, -1763201331, 0, 1105864052, 20002805, 0, 0, 0, 0, 1946839964, 0, 0, 0, -270819685, 1982495606, 0, 968994848, -1804958391]
  answer: [-959474624,-1546399884,1057361701,-696935988,-1565589225,-629028091,-1182088295,-1763201331,1105864052,20002805,1946839964,-270819685,1982495606,968994848,-1804958391,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0, -2, 0]
  answer: [-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,-2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
