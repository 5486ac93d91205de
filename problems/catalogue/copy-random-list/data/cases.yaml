sample/1:
  description: >-
    The 5 links on to the 2, the 2 links back to the 5, and the 6 links to itself. The answer reads
    the same, but its four nodes are new.
  input: head = [[5,2],[8,null],[2,0],[6,3]]
  answer: [[5,2],[8,null],[2,0],[6,3]]

sample/2:
  description: Two nodes hold 4. The last node links to the first of them.
  input: head = [[4,null],[4,2],[9,0]]
  answer: [[4,null],[4,2],[9,0]]

secret/01-empty:
  description: No nodes.
  hint: The head itself may be missing. Test for that before you read from it.
  full_feedback: true
  input: head = []
  answer: []

secret/02-one-node:
  description: One node with no links.
  hint: A missing link has no copy to look up. It stays missing.
  input: head = [[3,null]]
  answer: [[3,null]]

secret/03-links-to-itself:
  description: One node whose random link is to itself.
  hint: If a node links to itself, to which node must its copy link?
  input: head = [[0,0]]
  answer: [[0,0]]

secret/04-each-to-the-other:
  description: Two nodes whose random links form a ring.
  hint: Random links can go round in a ring. Does each node still get just one copy?
  input: head = [[6,1],[7,0]]
  answer: [[6,1],[7,0]]

secret/05-all-to-the-last:
  description: Every random link leads to the last node.
  hint: A link may lead to a node that you have not copied yet, and many may lead to the same one.
  input: head = [[1,3],[2,3],[3,3],[4,3]]
  answer: [[1,3],[2,3],[3,3],[4,3]]

secret/06-all-to-the-head:
  description: Every random link leads to position 0.
  hint: If you work with positions, tell position 0 from no link at all.
  input: head = [[9,0],[8,0],[7,0]]
  answer: [[9,0],[8,0],[7,0]]

secret/07-all-alike:
  description: Equal values, with links to different nodes.
  hint: Values may repeat, so a value does not say which node a link leads to.
  input: head = [[5,1],[5,3],[5,0],[5,2]]
  answer: [[5,1],[5,3],[5,0],[5,2]]

secret/08-no-random-links:
  description: No random links, and the least and the greatest value.
  hint: If you change the original while you work, put all of it back, its last node too.
  input: head = [[-10000,null],[10000,null],[0,null]]
  answer: [[-10000,null],[10000,null],[0,null]]

secret/09-longest:
  description: The most nodes, each linked to its mirror image, with few values.
  hint: Copy each node once, however many ways lead to it.
  make: ([[place % 7, MOST_NODES - 1 - place] for place in range(MOST_NODES)],)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [[6, 1], [10000, 0]]
  answer: [[6,1],[10000,0]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    head = [
      [  1,  27],
      [  0, null],
      [239, null],
      [239, null],
      [240, null],
      [  0, null],
      [  1, null],
      [  1,  29],
      [  1, null],
      [  0,  29],
      [  0,  27],
      [  0, null],
      [  1,  28],
      [  0, null],
      [  0, null],
      [  1, null],
      [  1,  27],
      [  0, null],
      [  1, null],
      [  0, null],
      [  0, null],
      [  0, null],
      [  0, null],
      [  1, null],
      [  1, null],
      [  0, null],
      [  1, null],
      [  1, null],
      [  0,  28],
      [  0,  29]
    ]
  answer: [[1,27],[0,null],[239,null],[239,null],[240,null],[0,null],[1,null],[1,29],[1,null],[0,29],[0,27],[0,null],[1,28],[0,null],[0,null],[1,null],[1,27],[0,null],[1,null],[0,null],[0,null],[0,null],[0,null],[1,null],[1,null],[0,null],[1,null],[1,null],[0,28],[0,29]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [[-1, 27], [1, null], [-1, 28], [1, 27], [2, null], [1, null], [2, null], [2, 29], [2, null], [1, 29], [1, 27], [1, null], [2, 28], [1, null], [1, null], [2, null], [2, 27], [1, null], [2, null], [1, null], [1, null], [2, null], [1, null], [2, null], [2, null], [1, null], [-3, null], [-7, null], [-11, null], [-15, null], [-19, null], [-23, null], [-27, null], [-31, null], [-35, null], [-39, null], [-43, null], [-47, null], [-51, null], [-55, null], [-59, null], [-63, null], [-67, null], [-71, null], [-75, null], [-79, null], [-83, null], [-87, null], [-91, null], [-95, null], [-99, null], [-103, null], [-107, null], [2, null]]
  answer: [[-1,27],[1,null],[-1,28],[1,27],[2,null],[1,null],[2,null],[2,29],[2,null],[1,29],[1,27],[1,null],[2,28],[1,null],[1,null],[2,null],[2,27],[1,null],[2,null],[1,null],[1,null],[2,null],[1,null],[2,null],[2,null],[1,null],[-3,null],[-7,null],[-11,null],[-15,null],[-19,null],[-23,null],[-27,null],[-31,null],[-35,null],[-39,null],[-43,null],[-47,null],[-51,null],[-55,null],[-59,null],[-63,null],[-67,null],[-71,null],[-75,null],[-79,null],[-83,null],[-87,null],[-91,null],[-95,null],[-99,null],[-103,null],[-107,null],[2,null]]
