sample/1:
  description: From station 2, the van arrives at the next stations with 4, 5, 2 and 1 litres.
  input: gas = [1, 3, 6, 4], cost = [4, 4, 2, 3]
  answer: 2

sample/2:
  description: From station 1 the van gets to station 0, but is a litre short for the last stretch.
  input: gas = [2, 7, 1], cost = [5, 3, 3]
  answer: -1

secret/nothing-needed:
  description: One station, with no fuel and a free road.
  hint: The van may finish with an empty tank.
  input: gas = [0], cost = [0]
  answer: 0

secret/one-station-short:
  description: One station, with too little fuel.
  hint: Even with one station, there is a stretch to drive.
  input: gas = [9999], cost = [10000]
  answer: -1

secret/one-station-spare:
  description: One station, with the most fuel.
  hint: The van does not have to use all of its fuel.
  input: gas = [10000], cost = [1]
  answer: 0

secret/first-station:
  description: The first station works, with nothing to spare.
  hint: Arriving with an empty tank is not a failure.
  input: gas = [5, 1, 2], cost = [2, 2, 4]
  answer: 0

secret/last-station:
  description: Only the last station works.
  hint: The road goes on from the last station to the first.
  input: gas = [3, 0, 2, 6], cost = [2, 4, 3, 2]
  answer: 3

secret/largest-gain-misleads:
  description: The station that gains the most is just before the hardest stretch.
  hint: The best single station need not be the best start.
  input: gas = [6, 0, 3, 3, 2], cost = [1, 9, 1, 1, 2]
  answer: 2

secret/several-false-starts:
  description: Two promising starts fail before the right one.
  hint: When a journey fails, what should the tank hold for the next attempt?
  input: gas = [2, 0, 4, 0, 3, 3], cost = [1, 3, 1, 4, 2, 1]
  answer: 4

secret/fails-after-the-turn:
  description: A start gets past the last station, but not all the way round.
  hint: Getting to the end of the lists is only part of the journey.
  input: gas = [0, 1, 5, 2], cost = [3, 2, 2, 2]
  answer: -1

secret/full-tank:
  description: The tank rises to 50 million litres, and then runs down to nothing.
  hint: The tank can hold far more than any one station gives.
  make: ([0] * 5000 + [LARGEST] * 5000, [LARGEST] * 5000 + [0] * 5000)
  answer: 5000

secret/late-failures:
  description: The most stations. Every start but the last fails at the same distant stretch.
  hint: When a journey fails, what does that say about the stations that it passed?
  make: ([1] * (MOST_STATIONS - 2) + [0, 2], [1] * MOST_STATIONS)
  answer: 99999

secret/one-litre-short:
  description: The most stations, with one litre too little in all.
  hint: Can you tell that no start works without trying each?
  make: ([2] + [1] * (MOST_STATIONS - 1), [1] * (MOST_STATIONS - 1) + [3])
  answer: -1

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [5]
    cost = [6]
  answer: -1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [4, 2, 9]
    cost = [3, 6, 4]
  answer: 2

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [1, 7, 6, 3, 5, 6, 5, 4, 6]
    cost = [5, 9, 5, 5, 1, 3, 6, 6, 2]
  answer: 4

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [8, 8, 9, 7, 3, 3, 9, 2, 4, 0, 2, 5, 0, 3, 1, 7, 3]
    cost = [8, 8, 9, 7, 3, 3, 9, 2, 4, 0, 5, 2, 0, 3, 1, 8, 2]
  answer: 11

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [8, 8, 9, 7, 3, 3, 9, 2, 4, 0, 5, 2, 0, 3, 1, 7, 3]
    cost = [8, 8, 9, 7, 2, 8, 3, 0, 0, 2, 1, 4, 5, 2, 3, 9, 3]
  answer: 6

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [2, 7, 1, 0, 3, 8, 1, 3, 6, 0, 5, 6, 2, 7, 4, 0, 4, 8, 0]
    cost = [1, 3, 6, 1, 0, 3, 3, 6, 3, 3, 5, 4, 0, 6, 5, 4, 3, 5, 4]
  answer: 4

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [1301, 5792, 8024, 2640, 1396, 6687, 823, 4022, 9159, 9693, 6554, 1698, 4207, 9294, 750, 9978, 1824, 7412, 8699, 7499, 2858, 6082, 3493, 631, 6572]
    cost = [2865, 6462, 5459, 1003, 5826, 1239, 9514, 4794, 7856, 1568, 7318, 9747, 3176, 2521, 7424, 2239, 9253, 8191, 6552, 2888, 3211, 6558, 3004, 656, 7764]
  answer: 8

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    gas = [6635, 2591, 8111, 9434, 5466, 5529, 6028, 9216, 5884, 148, 281, 4036, 3575, 4007, 2325, 4821, 7060, 8977, 5889, 2804, 2605, 9733, 5547, 6943, 8037, 6598, 11, 702, 8324, 3786, 5416, 9097, 9017, 2139, 5195, 917, 5307, 8129, 2677, 5564, 8148, 5070, 6215, 5968, 2119, 4420, 7370]
    cost = [6639, 2591, 8111, 9434, 5466, 5529, 6028, 9216, 5884, 148, 281, 4036, 3575, 4007, 2325, 4821, 7060, 8977, 5889, 2804, 2605, 9733, 5547, 6943, 8037, 6598, 11, 702, 8324, 3786, 5416, 9097, 9017, 2139, 5195, 917, 5307, 8129, 2677, 5564, 8148, 5070, 6215, 5968, 2119, 4421, 7369]
  answer: -1
