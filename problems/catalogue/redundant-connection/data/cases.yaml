sample/1:
  description: Any of the first four cables could go. Without the fifth, computer 5 is cut off.
  input: edges = [[1, 2], [2, 4], [1, 3], [3, 4], [4, 5]]
  answer: [3, 4]

sample/2:
  description: Any cable could go, so the answer is the last.
  input: edges = [[1, 3], [2, 4], [2, 3], [1, 4]]
  answer: [1, 4]

secret/smallest:
  description: The fewest computers.
  hint: The computers are numbered from 1 to n, and "last" means last in the list.
  input: edges = [[2, 3], [1, 3], [1, 2]]
  answer: [1, 2]

secret/needed-cables-last:
  description: The ring is complete before half the cables are listed.
  hint: The last cable of the list may be one that the office needs.
  input: edges = [[5, 6], [6, 7], [5, 7], [4, 5], [3, 4], [2, 3], [1, 2]]
  answer: [5, 7]

secret/bridge-between-pairs:
  description: A needed cable joins two computers that both have cables already.
  hint: Two computers may each have a cable, and still not be connected to each other.
  input: edges = [[1, 2], [3, 4], [2, 3], [4, 5], [3, 5]]
  answer: [3, 5]

secret/shared-higher-end:
  description: Several cables have the same second computer.
  hint: A cable has no direction. Joining two groups must keep each of them whole.
  input: edges = [[1, 5], [2, 5], [3, 5], [4, 5], [1, 2]]
  answer: [1, 2]

secret/groups-of-groups:
  description: Pairs merge into fours, and fours into one group.
  hint: When two groups merge, every member of both must count as connected.
  input: edges = [[1, 2], [3, 4], [5, 6], [7, 8], [2, 4], [6, 8], [4, 8], [1, 7]]
  answer: [1, 7]

secret/largest-ring:
  description: The most computers, all in one ring.
  hint: A path between two computers can pass through all the others.
  make: ([[a, a + 1] for a in range(1, MOST)] + [[1, MOST]],)
  answer: [1, 1000]

secret/largest-ring-backwards:
  description: The same ring, listed from its other end.
  hint: Joining groups in an unlucky order can make a very long chain of parents.
  make: ([[1, MOST]] + [[a, a + 1] for a in range(MOST - 1, 0, -1)],)
  answer: [1, 2]

secret/largest-star:
  description: One computer has a cable to every other.
  hint: The highest number is n itself. Is there room for it?
  make: ([[a, MOST] for a in range(1, MOST)] + [[499, 500]],)
  answer: [499, 500]

secret/long-tail:
  description: A triangle, and then a line of all the other computers.
  hint: Nearly every cable may be needed. Can you tell without a new search for each?
  make: (network(rng, MOST, 3, 1),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    edges = [
      [6, 8],
      [2, 8],
      [4, 7],
      [3, 5],
      [2, 4],
      [6, 7],
      [1, 3],
      [1, 7]
    ]
  answer: [6,7]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    edges = [
      [ 4, 19],
      [ 4, 15],
      [15, 19],
      [ 9, 15],
      [ 1,  9],
      [ 5, 16],
      [ 6,  8],
      [ 5, 10],
      [12, 14],
      [ 7, 18],
      [ 7, 17],
      [11, 16],
      [13, 17],
      [ 3, 18],
      [10, 14],
      [ 1,  6],
      [ 2,  3],
      [ 8, 13],
      [ 2, 12]
    ]
  answer: [15,19]
