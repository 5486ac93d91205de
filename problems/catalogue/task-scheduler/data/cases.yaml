sample/1:
  description: One best plan is P, Q, R, P, Q, idle, P.
  input: tasks = ["Q","P","P","R","Q","P"], n = 2
  answer: 7

sample/2:
  description: The plan X, Y, Z, X, W needs no idle minute.
  input: tasks = ["X","X","Y","Z","W"], n = 1
  answer: 5

sample/3:
  description: One best plan is K, M, idle, idle, idle, K, M.
  input: tasks = ["K","K","M","M"], n = 4
  answer: 7

secret/one-task:
  description: One task, and the longest wait.
  hint: Does the machine have to wait after its last task?
  input: tasks = ["Z"], n = 100
  answer: 1

secret/no-wait:
  description: The tools need no cooling.
  hint: With no wait, two tasks of one kind may follow each other.
  input: tasks = ["A","A","A","Z"], n = 0
  answer: 4

secret/one-kind:
  description: Nothing can fill the gaps.
  hint: The wait lies between two tasks, and includes neither of them.
  input: tasks = ["D","D","D"], n = 3
  answer: 9

secret/all-different:
  description: Every kind occurs once.
  hint: Only tasks of the same kind have to be kept apart.
  make: (list(KINDS), LONGEST_WAIT)
  answer: 26

secret/three-way-tie:
  description: Three kinds are equally the most frequent.
  hint: What if several kinds are the most frequent? They cannot all end in the same minute.
  input: tasks = ["E","F","G","E","F","G","H"], n = 4
  answer: 8

secret/gaps-just-filled:
  description: The other tasks fill the gaps exactly.
  hint: A gap can be filled by any mix of other kinds.
  input: tasks = ["S","S","S","T","T","U","V"], n = 2
  answer: 7

secret/more-than-the-gaps-hold:
  description: There are more kinds than fit into one wait.
  hint: Can the answer be less than the number of tasks?
  input: tasks = ["A","B","C","D","A","B","C","D"], n = 1
  answer: 8

secret/frequent-kind-last:
  description: The most frequent kind is last in the list and in the alphabet.
  hint: Of the kinds that are ready, which is it most urgent to start?
  input: tasks = ["A","B","C","Z","Z","Z","Z"], n = 1
  answer: 7

secret/save-the-fillers:
  description: Doing every kind once before any repeat leaves nothing for the later gaps.
  hint: A frequent kind should go again as soon as it may, even if others have had no turn.
  input: tasks = ["A","A","A","A","B","C","D","E","F"], n = 2
  answer: 10

secret/longest-plan:
  description: The most tasks, all of one kind, with the longest wait.
  hint: A plan can last a million minutes, nearly all idle. Need you step through each?
  make: (["M"] * MOST_TASKS, LONGEST_WAIT)
  answer: 1009900

secret/all-kinds-tied:
  description: Every kind occurs equally often, and one minute a round is idle.
  hint: Compare counts by value. In Java, `==` on two `Integer` objects does not.
  make: (list(KINDS * 384), 26)
  answer: 10367

secret/hardened/001:
  description: The input with the least size that was found.
  input: |
    tasks = ["I"]
    n = 4
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["B", "B"]
    n = 1
  answer: 3

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["Z", "Z"]
    n = 97
  answer: 99

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["D", "D", "D", "D"]
    n = 100
  answer: 304

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["M", "N", "M", "M", "M", "M", "M", "N", "N", "N", "S", "M", "N", "S", "M", "M"]
    n = 21
  answer: 177

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["H", "H", "H", "H", "H", "H", "H", "H", "H", "H", "H", "H", "H", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "P", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "Q", "R", "R", "R", "R", "R", "R", "R", "R", "R", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "T", "T", "T", "T", "T", "T", "T", "U", "U", "U", "U", "U", "U", "U", "U", "Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z"]
    n = 15
  answer: 194

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    tasks = ["S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S"]
    n = 86
  answer: 9919
