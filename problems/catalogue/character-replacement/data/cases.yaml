sample/1:
  description: Change both copies of N to A, which makes a run of five.
  input: s = "BANANAS", k = 2
  answer: 5

sample/2:
  description: Nothing may change, so the longest run is one that is there already.
  input: s = "COFFEE", k = 0
  answer: 2

secret/one-letter:
  description: The smallest input.
  hint: One letter is a run by itself.
  input: s = "Z", k = 0
  answer: 1

secret/changes-to-spare:
  description: There are more changes than the text needs.
  hint: A run cannot be longer than the text.
  input: s = "MMQM", k = 4
  answer: 4

secret/all-different:
  description: No letter occurs twice.
  hint: One letter of the run needs no change.
  input: s = "AZBYCX", k = 2
  answer: 3

secret/change-at-the-front:
  description: The only useful change is before the letters that stay.
  hint: The run's letter need not be the first of its stretch.
  input: s = "XTTT", k = 1
  answer: 4

secret/change-at-the-back:
  description: The only useful change is after the letters that stay.
  hint: The run's letter need not be the last of its stretch.
  input: s = "TTTX", k = 1
  answer: 4

secret/changes-on-both-sides:
  description: The best run has a change at each end.
  hint: The run's letter may be at neither end of its stretch.
  input: s = "PEEEQ", k = 2
  answer: 5

secret/rare-letter-wins:
  description: The commonest letter is too spread out to make the longest run.
  hint: What counts is how common a letter is within the stretch.
  input: s = "ABCADEAFGAZZZ", k = 1
  answer: 4

secret/joins-short-runs:
  description: Joining short runs beats lengthening the longest.
  hint: One change can join two runs.
  input: s = "RRRSTUUVUU", k = 1
  answer: 5

secret/two-letters:
  description: One other letter is in the way, but several times.
  hint: Each place costs a change, even if its letter has been changed elsewhere.
  input: s = "GHGHGHGH", k = 1
  answer: 3

secret/long-and-wide:
  description: The longest text, with all the letters and many changes.
  hint: A run may be tens of thousands long. Can you keep its counts as it moves?
  make: ("".join(rng.choices(LETTERS, k=LONGEST)), 60_000)

secret/change-everything:
  description: The longest text, with the most changes.
  hint: Every stretch can be made a run here. There is no time to try them all.
  make: ("AZ" * (LONGEST // 2), LONGEST)
  answer: 100000

secret/long-run:
  description: The longest text, in which one letter parts two long runs.
  hint: A count can be far above 65,535.
  make: ("Q" * 29_999 + "R" + "Q" * 70_000, 0)
  answer: 70000

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "COFEKE"
    k = 0
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "KXKXXXXXKXXXEK"
    k = 1
  answer: 9
