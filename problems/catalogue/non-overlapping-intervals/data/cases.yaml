sample/1:
  description: Cancel [3, 8], which overlaps each of the others.
  input: intervals = [[6, 9], [3, 8], [0, 4], [4, 5]]
  answer: 1

sample/2:
  description: One booking ends as the other starts, so both can stay.
  input: intervals = [[2, 7], [-3, 2]]
  answer: 0

secret/one-booking:
  description: One booking, the longest allowed.
  hint: A booking cannot overlap itself.
  input: intervals = [[-50000, 50000]]
  answer: 0

secret/repeats:
  description: Four copies of one booking.
  hint: Equal bookings overlap, and each is cancelled separately.
  input: intervals = [[3, 6], [3, 6], [3, 6], [3, 6]]
  answer: 3

secret/long-first:
  description: The booking that starts first covers all the others.
  hint: Of two bookings that overlap, which leaves more room for the rest?
  input: intervals = [[0, 20], [1, 3], [5, 7], [9, 11]]
  answer: 1

secret/short-bridge:
  description: The shortest booking overlaps two that could both stay.
  hint: A short booking can still be in the way of several others.
  input: intervals = [[0, 5], [4, 7], [6, 12]]
  answer: 1

secret/negative-times:
  description: Every time is negative.
  hint: What do you assume about the time before the first booking?
  input: intervals = [[-4, -2], [-9, -7], [-8, -5], [-12, -10]]
  answer: 1

secret/nested:
  description: Each booking lies inside the one before, with two side by side in the middle.
  hint: A cancelled booking is no longer in anything's way.
  input: intervals = [[0, 9], [1, 8], [2, 7], [3, 4], [5, 6]]
  answer: 3

secret/staircase:
  description: Each booking overlaps its neighbours only.
  hint: Compare a booking with the last one that you kept.
  input: intervals = [[0, 2], [1, 3], [2, 4], [3, 5], [4, 6]]
  answer: 2

secret/digits:
  description: The times sort differently as text and as numbers.
  hint: Are the times compared as numbers?
  input: intervals = [[100, 200], [8, 9], [10, 30], [40, 50]]
  answer: 0

secret/fewest-overlaps-misleads:
  description: The booking with the fewest overlaps is in no best choice.
  hint: How many others a booking overlaps does not say whether to keep it.
  make: ([[0, 3], [3, 6], [6, 9], [9, 12], [5, 7]] + [[2, 4], [8, 10]] * 3,)
  answer: 7

secret/back-to-back:
  description: The most bookings, which fill all the time without overlapping, in a random order.
  hint: In the right order, each booking needs comparing with only one other.
  make: ([[x, x + 1] for x in rng.sample(range(-LARGEST, LARGEST), MOST_INTERVALS)],)
  answer: 0

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: intervals = [[3, 50000]]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: intervals = [[1, 9], [4, 13], [3, 10]]
  answer: 2

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 7,  9],
      [ 0,  2],
      [15, 16],
      [17, 19],
      [16, 18],
      [ 5,  6],
      [ 4,  7],
      [ 4,  5],
      [14, 15]
    ]
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 1,  3],
      [24, 26],
      [20, 23],
      [ 4,  5],
      [24, 26],
      [18, 21],
      [19, 22],
      [ 5,  7],
      [ 6,  7],
      [19, 20],
      [ 7,  9],
      [27, 30]
    ]
  answer: 4

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [34, 35],
      [32, 33],
      [50, 57],
      [36, 45],
      [18, 21],
      [54, 61],
      [51, 60],
      [28, 36],
      [33, 36],
      [ 6, 11],
      [15, 17],
      [51, 52],
      [-1, 57],
      [29, 38],
      [ 6,  9],
      [55, 64],
      [60, 69],
      [54, 61],
      [19, 28],
      [28, 29],
      [49, 53],
      [ 1,  7],
      [10, 17],
      [52, 55],
      [28, 31],
      [14, 21],
      [42, 50],
      [53, 57]
    ]
  answer: 18
