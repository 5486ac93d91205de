sample/1:
  description: Both lists hold a 5, so the answer has two.
  input: list1 = [2,5,9,12], list2 = [3,4,5]
  answer: [2,3,4,5,5,9,12]

sample/2:
  description: The first list is empty, so the second is the answer.
  input: list1 = [], list2 = [-6,8]
  answer: [-6,8]

secret/01-both-empty:
  description: No nodes at all.
  hint: Both heads may be missing. The answer then has no node either.
  input: list1 = [], list2 = []
  answer: []

secret/02-second-empty:
  description: Only the first list has nodes.
  hint: Either list may be the empty one.
  input: list1 = [4,7], list2 = []
  answer: [4,7]

secret/03-one-each:
  description: The answer starts in the second list.
  hint: The answer's head may come from either list.
  input: list1 = [8], list2 = [3]
  answer: [3,8]

secret/04-first-all-lower:
  description: The first list ends before the second begins.
  hint: When one list runs out, the other may still have several nodes.
  input: list1 = [1,2,3], list2 = [6,7,8,9]
  answer: [1,2,3,6,7,8,9]

secret/05-second-all-lower:
  description: The second list ends before the first begins.
  hint: Either list may run out first. What becomes of the rest of the other?
  input: list1 = [5,6,7], list2 = [-3,-2]
  answer: [-3,-2,5,6,7]

secret/06-run-between:
  description: A whole list fits between two nodes of the other.
  hint: Several nodes in a row may come from the same list.
  input: list1 = [1,9], list2 = [3,4,5,6]
  answer: [1,3,4,5,6,9]

secret/07-all-equal:
  description: Every comparison is a tie, and every value is 0.
  hint: When the two values are equal, does your loop move on, and keep both nodes?
  input: list1 = [0,0,0], list2 = [0,0]
  answer: [0,0,0,0,0]

secret/08-signs-and-digits:
  description: Values whose order as text is not their order as numbers.
  hint: Compare values as numbers. They may be negative, or have several digits.
  input: list1 = [-20,-3,9,30], list2 = [-11,2,10]
  answer: [-20,-11,-3,2,9,10,30]

secret/09-extremes:
  description: Both lists hold the least and the greatest value.
  hint: If a number stands for a list that has ended, could a real node hold that number?
  input: list1 = [-100,100], list2 = [-100,100,100]
  answer: [-100,-100,100,100,100]

secret/10-longest:
  description: The most nodes, with the lists taking turns.
  hint: The answer may be twice as long as either list.
  make: (list(range(-100, 100, 4)), list(range(-98, 100, 4)))

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = []
    list2 = [3]
  answer: [3]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = []
    list2 = [-47]
  answer: [-47]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = []
    list2 = [-100]
  answer: [-100]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = [-3, -2]
    list2 = [100]
  answer: [-3,-2,100]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = [-56, -56]
    list2 = [-60]
  answer: [-60,-56,-56]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    list1 = [-100, 100]
    list2 = [-100, 100]
  answer: [-100,-100,100,100]
