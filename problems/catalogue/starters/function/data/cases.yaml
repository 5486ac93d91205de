# Learners see the samples. A missing answer is computed by the accepted solution.
sample/1:
  description: The three 7s are the longest run.
  input: numbers = [2, 7, 7, 7, 2, 2]
  answer: 3

secret/longest-run-last:
  description: The longest run ends the list.
  hint: What happens to a run that is still going when the list ends?
  input: numbers = [1, 4, 4]
  answer: 2

secret/all-equal:
  description: The largest list, as one run.
  # Python that gives the arguments. It may use rules.py, and `rng` for random numbers.
  make: ([5] * MOST_NUMBERS,)
