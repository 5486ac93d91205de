sample/1:
  description: The first and last entries overlap. The one between them meets neither.
  input: intervals = [[4, 9], [12, 14], [2, 6]]
  answer: [[2, 9], [12, 14]]

sample/2:
  description: The first two share the point 5. There is a gap between 7 and 8.
  input: intervals = [[2, 5], [5, 7], [8, 8]]
  answer: [[2, 7], [8, 8]]

secret/one-point:
  description: The smallest input.
  hint: An interval may be a single point, and may have nothing to join.
  input: intervals = [[0, 0]]
  answer: [[0, 0]]

secret/nested:
  description: One interval holds two others, which do not meet.
  hint: An interval that starts later does not always end later.
  input: intervals = [[1, 9], [2, 3], [5, 6]]
  answer: [[1, 9]]

secret/touching-chain:
  description: Each interval shares one point with another, and they are out of order.
  hint: One shared point is enough to join two intervals.
  input: intervals = [[6, 8], [0, 3], [3, 6]]
  answer: [[0, 8]]

secret/neighbours:
  description: Intervals that come within 1 of each other.
  hint: Two intervals are joined only if some point is in both.
  input: intervals = [[0, 2], [3, 3], [4, 6]]
  answer: [[0, 2], [3, 3], [4, 6]]

secret/late-bridge:
  description: The last entry joins all the earlier ones.
  hint: One interval may join several that were apart until then.
  input: intervals = [[1, 2], [4, 5], [7, 8], [0, 9]]
  answer: [[0, 9]]

secret/repeats:
  description: Equal intervals, and equal points.
  hint: An interval overlaps a copy of itself, however short it is.
  input: intervals = [[3, 3], [5, 7], [3, 3], [5, 7]]
  answer: [[3, 3], [5, 7]]

secret/same-start:
  description: Intervals with one start and different ends.
  hint: Which end should a joined interval keep?
  input: intervals = [[2, 8], [2, 2], [2, 4]]
  answer: [[2, 8]]

secret/digits:
  description: The starts sort differently as text and as numbers.
  hint: Are the numbers compared as numbers?
  input: intervals = [[100, 120], [9, 11], [20, 30], [10, 15]]
  answer: [[9, 15], [20, 30], [100, 120]]

secret/whole-line:
  description: The longest interval, with a point at each end.
  hint: Both ends of the allowed range can be used.
  input: intervals = [[10000, 10000], [0, 10000], [0, 0]]
  answer: [[0, 10000]]

secret/nothing-merges:
  description: The most intervals, none of which overlap.
  hint: Can you find what an interval overlaps without looking at all the others?
  make: ([[x, x] for x in rng.sample(range(LARGEST + 1), MOST_INTERVALS)],)

secret/long-chain:
  description: The most intervals, which join into one, in a random order.
  hint: In what order would the intervals that belong together be side by side?
  make: ([[x, x + 1] for x in rng.sample(range(LARGEST), MOST_INTERVALS)],)
  answer: [[0, 10000]]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [15, 16],
      [14, 15],
      [41, 43],
      [28, 32],
      [10, 12],
      [ 6, 10],
      [34, 35],
      [40, 44],
      [ 5,  7],
      [ 0,  9],
      [22, 26],
      [38, 47],
      [12, 13]
    ]
  answer: [[0,13],[14,16],[22,26],[28,32],[34,35],[38,47]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [42, 51],
      [26, 27],
      [25, 27],
      [34, 36],
      [41, 43],
      [38, 47],
      [22, 24],
      [18, 27],
      [12, 21],
      [38, 39],
      [39, 43],
      [32, 41],
      [49, 50]
    ]
  answer: [[12,27],[32,51]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [12, 13],
      [24, 33],
      [51, 52],
      [11, 12],
      [17, 26],
      [33, 34],
      [17, 21],
      [30, 39],
      [10, 19],
      [45, 54],
      [18, 27],
      [ 2,  4],
      [41, 50],
      [49, 50]
    ]
  answer: [[2,4],[10,39],[41,54]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [32, 33],
      [22, 31],
      [24, 34],
      [25, 34],
      [25, 25],
      [40, 49],
      [46, 47],
      [34, 43],
      [10, 25],
      [49, 58],
      [21, 30],
      [23, 33],
      [24, 33],
      [24, 24],
      [39, 48],
      [45, 46],
      [33, 42],
      [ 9, 24],
      [ 0,  9],
      [ 9, 18],
      [13, 41]
    ]
  answer: [[0,58]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 32,  33],
      [ 22,  31],
      [ 24,  34],
      [ 25,  34],
      [ 25,  25],
      [ 40,  49],
      [ 46,  47],
      [ 34,  43],
      [ 10,  25],
      [ 49,  58],
      [ 21,  30],
      [ 23,  33],
      [ 24,  33],
      [ 24,  24],
      [ 39,  48],
      [ 45,  46],
      [ 33,  42],
      [  9,  24],
      [  0,   9],
      [ 95, 110],
      [  9,  18],
      [ 40,  41]
    ]
  answer: [[0,58],[95,110]]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: intervals = [[32, 33], [22, 31], [32, 34], [25, 34], [16, 25], [40, 49], [46, 47], [34, 43], [16, 25], [49, 58], [0, 281], [9, 18], [33, 34], [23, 32], [33, 35], [33, 35], [17, 33], [41, 50], [47, 48], [35, 44], [17, 33], [50, 59], [1, 282], [10, 19], [41, 42], [33, 34], [23, 32], [33, 35], [33, 35], [10, 19], [41, 42], [40, 41], [32, 33], [22, 31], [32, 34], [25, 34], [16, 25], [40, 49], [46, 47], [34, 43], [16, 25], [49, 58], [0, 281], [9, 18], [40, 41]]
  answer: [[0,282]]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: intervals = [[22, 28], [63, 65], [16, 18], [121, 122], [29, 31], [55, 58], [127, 130], [20, 22], [28, 30], [2, 3], [55, 56], [124, 127], [18, 18], [34, 37], [21, 24], [22, 23], [92, 94], [57, 58], [58, 59], [6, 8], [1, 3], [68, 70], [106, 108], [109, 109], [103, 104], [20, 23], [21, 23], [29, 31], [3, 4], [56, 57], [125, 128], [19, 19], [35, 38], [22, 25], [23, 24], [93, 95], [58, 59], [59, 60], [7, 9], [2, 4], [69, 71], [107, 109], [110, 110], [104, 105], [58, 59], [96, 98], [121, 121], [65, 67], [110, 113], [99, 102], [1, 3], [67, 68], [3, 5], [110, 113], [62, 63], [8, 11], [113, 114]]
  answer: [[1,5],[6,11],[16,18],[19,19],[20,31],[34,38],[55,60],[62,71],[92,95],[96,98],[99,102],[103,105],[106,109],[110,114],[121,122],[124,130]]

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: intervals = [[22, 28], [63, 65], [16, 18], [121, 122], [29, 31], [55, 58], [127, 130], [20, 22], [28, 30], [2, 3], [55, 56], [124, 127], [18, 18], [34, 37], [21, 24], [22, 23], [92, 94], [57, 58], [58, 59], [6, 8], [1, 3], [68, 70], [106, 108], [109, 109], [103, 104], [5, 7], [20, 23], [21, 23], [29, 31], [3, 4], [56, 57], [125, 128], [19, 19], [35, 38], [22, 25], [23, 24], [93, 95], [58, 59], [59, 60], [7, 9], [2, 4], [69, 71], [107, 109], [110, 110], [104, 105], [58, 59], [96, 98], [121, 121], [65, 67], [110, 113], [99, 102], [1, 3], [67, 68], [3, 5], [110, 113], [62, 63], [8, 11], [113, 114]]
  answer: [[1,11],[16,18],[19,19],[20,31],[34,38],[55,60],[62,71],[92,95],[96,98],[99,102],[103,105],[106,109],[110,114],[121,122],[124,130]]
