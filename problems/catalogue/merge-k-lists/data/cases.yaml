sample/1:
  description: Two lists hold a 7, so the answer has two.
  input: lists = [[3,7],[2,9,12],[5,7]]
  answer: [2,3,5,7,7,9,12]

sample/2:
  description: The empty list adds nothing.
  input: lists = [[6],[],[-4,8]]
  answer: [-4,6,8]

secret/01-no-lists:
  description: The array itself is empty.
  hint: There may be no first list to start from, or to return.
  full_feedback: true
  input: lists = []
  answer: []

secret/02-only-empty-lists:
  description: Several lists, and no nodes.
  hint: A place in the array may hold no node, and so may every place.
  input: lists = [[],[],[]]
  answer: []

secret/03-one-list:
  description: Nothing to merge with.
  hint: A single list is already the answer. Do you return all of it?
  input: lists = [[-2,0,0,5]]
  answer: [-2,0,0,5]

secret/04-all-equal:
  description: Every comparison is a tie, and every value is 0.
  hint: When two values are equal, what does your code compare next? Are both nodes kept?
  input: lists = [[0,0],[0],[0,0]]
  answer: [0,0,0,0,0]

secret/05-odd-one-out:
  description: Five lists, with the least value in the last.
  hint: If you merge in pairs, one list may have no partner.
  input: lists = [[9],[7],[5],[3],[1]]
  answer: [1,3,5,7,9]

secret/06-odd-in-the-second-round:
  description: Six lists, with empty ones first and between.
  hint: An empty list is not the end of the array. A list may lack a partner in any round.
  input: lists = [[],[4,5,6],[],[1,8],[2],[3,7]]
  answer: [1,2,3,4,5,6,7,8]

secret/07-extremes:
  description: The least and the greatest value, and others whose order as text is wrong.
  hint: Compare values as numbers. If one stands for "none yet", could a real node hold it?
  input: lists = [[-10000,9,10000],[-3,10],[-20,10000]]
  answer: [-10000,-20,-3,9,10,10000,10000]

secret/08-longest-lists:
  description: The most nodes, in 20 lists of the greatest length that take turns.
  hint: When you take a node, the one after it becomes a candidate.
  make: (dealt(MOST_NODES // LONGEST_LIST),)

secret/09-most-lists:
  description: The most lists, with one node each, in rising order.
  hint: There is no time to look at every list for each node, or to walk the answer for each list.
  make: (dealt(MOST_LISTS),)

secret/10-most-lists-shuffled:
  description: The most lists, with one node each, in no order.
  hint: With 10,000 lists, find the least head without looking at them all.
  make: (rng.sample(dealt(MOST_LISTS), MOST_LISTS),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: lists = [[6], []]
  answer: [6]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: lists = [[-8894]]
  answer: [-8894]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: lists = [[6], [6], [], [-4, 8]]
  answer: [-4,6,6,8]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    lists = [
      [ 6],
      [],
      [ 7],
      [],
      [],
      [],
      [-4,  8]
    ]
  answer: [-4,6,7,8]
