sample/1:
  description: The 5 was last, and is now the head.
  input: head = [8,3,6,5]
  answer: [5,6,3,8]

sample/2:
  description: A list of one node is its own reverse.
  input: head = [7]
  answer: [7]

secret/01-empty:
  description: No nodes.
  hint: The head itself may be missing. Test for that before you read its `next`.
  full_feedback: true
  input: head = []
  answer: []

secret/02-two-nodes:
  description: The shortest list that changes.
  hint: The old head becomes the last node. What must its `next` be?
  input: head = [9,4]
  answer: [4,9]

secret/03-three-nodes:
  description: One node lies between the ends.
  hint: Once you have turned a node's link round, how do you reach the node after it?
  input: head = [2,9,4]
  answer: [4,9,2]

secret/04-zeros:
  description: Zeros at an end and in the middle.
  hint: A node that holds 0 is still a node. Test the node, not its value.
  input: head = [0,3,0,0,-1]
  answer: [-1,0,0,3,0]

secret/05-all-alike:
  description: Equal values.
  hint: Values may repeat, so a value does not tell you which node you are on.
  input: head = [6,6,6,6]
  answer: [6,6,6,6]

secret/06-equal-ends:
  description: Only the middle changes.
  hint: Every link must be turned, whatever the nodes hold.
  input: head = [1,2,7,8,2,1]
  answer: [1,2,8,7,2,1]

secret/07-extremes:
  description: The least and the greatest value, in no order.
  hint: Only a node's place matters, and not how large its value is.
  input: head = [5000,-5000,12,4999,-7]
  answer: [-7,4999,12,-5000,5000]

secret/08-longest:
  description: The most nodes.
  hint: One walk is enough. You need not look for the end again for each node.
  make: (rng.sample(range(-LARGEST_VALUE, LARGEST_VALUE + 1), MOST_NODES),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [239]
  answer: [239]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [94, 2618, 3884]
  answer: [3884,2618,94]
