sample/1:
  description: The day of 58 waits three days, for 61. Nothing after 61 or 47 is warmer.
  input: temperatures = [58, 52, 55, 61, 47]
  answer: [3, 1, 1, 0, 0]

sample/2:
  description: A day that is just as warm does not end the wait.
  input: temperatures = [64, 64, 66, 66]
  answer: [2, 1, 0, 0]

secret/one-day:
  description: The smallest input.
  hint: The last day has nothing to wait for, but it still needs an answer.
  input: temperatures = [45]
  answer: [0]

secret/warming:
  description: Each day is warmer than the one before.
  hint: Return how long each day waits, not which day it waits for.
  input: temperatures = [41, 42, 57, 83, 84]
  answer: [1, 1, 1, 1, 0]

secret/cooling:
  description: Each day is colder than the one before.
  hint: What is the answer for the days that are still waiting at the end?
  input: temperatures = [91, 77, 62, 35]
  answer: [0, 0, 0, 0]

secret/all-equal:
  description: The temperature never changes.
  hint: As warm is not warmer.
  input: temperatures = [50, 50, 50]
  answer: [0, 0, 0]

secret/one-ends-many:
  description: One warm day ends the wait of all before it.
  hint: How many earlier days can one warm day be the answer for?
  input: temperatures = [68, 63, 59, 54, 80]
  answer: [4, 3, 2, 1, 0]

secret/first-not-warmest:
  description: Of several warmer days, the first is neither the warmest nor the mildest.
  hint: The wait ends at the first warmer day, however much warmer it is.
  input: temperatures = [40, 38, 60, 41, 95]
  answer: [2, 1, 2, 1, 0]

secret/same-reading-other-wait:
  description: One reading occurs three times, with a different wait each time.
  hint: Two days with the same reading can have different answers.
  input: temperatures = [55, 70, 55, 48, 56, 55]
  answer: [1, 0, 2, 1, 0, 0]

secret/extremes:
  description: The coldest and the warmest readings.
  hint: Readings run from 30 up to and including 100.
  input: temperatures = [100, 30, 99, 30, 100, 100]
  answer: [0, 1, 2, 1, 0, 0]

secret/longest-wait:
  description: The most days, cooling slowly, and then one hot day that they all wait for.
  hint: Nearly every day may have a long wait. Avoid walking over the same days again for each.
  make: ([*sorted(readings(rng, MOST_DAYS - 1, COLDEST, WARMEST - 1), reverse=True), WARMEST],)

secret/never-warmer:
  description: The most days, all alike.
  hint: A search for a warmer day may find none. Can you afford that for every day?
  make: ([COLDEST] * MOST_DAYS,)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: temperatures = [100, 100, 100, 95, 95, 94, 92, 91, 88, 87, 85, 79, 78, 76, 75, 71, 70, 68, 65, 60, 59, 57, 57, 56, 56, 56, 54, 49, 49, 47, 43, 39, 38, 38, 36, 32]
  answer: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: temperatures = [100, 98, 98, 97, 97, 97, 96, 96, 96, 94, 92, 92, 91, 91, 90, 90, 89, 89, 89, 88, 87, 85, 84, 83, 83, 82, 81, 81, 80, 80, 79, 78, 77, 77, 76, 75, 73, 72, 72, 72, 70, 70, 70, 69, 69, 68, 67, 67, 66, 65, 64, 63, 63, 62, 62, 62, 61, 61, 61, 60, 60, 60, 60, 59, 59, 56, 55, 51, 51, 50, 49, 48, 48, 46, 46, 46, 45, 45, 44, 44, 44, 42, 41, 41, 41, 41, 41, 41, 40, 39, 38, 37, 36, 33, 32, 31, 31, 31, 30, 34]
  answer: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,5,4,3,2,1,0]
