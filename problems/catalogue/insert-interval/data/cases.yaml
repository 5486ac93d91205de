sample/1:
  description: The new interval overlaps [4, 6] and touches [9, 11], so the three become one.
  input: intervals = [[0, 2], [4, 6], [9, 11], [14, 15]], newInterval = [5, 9]
  answer: [[0, 2], [4, 11], [14, 15]]

sample/2:
  description: The new interval fits in the gap, and shares no point with either neighbour.
  input: intervals = [[2, 3], [8, 9]], newInterval = [4, 7]
  answer: [[2, 3], [4, 7], [8, 9]]

secret/empty-list:
  description: The smallest input.
  hint: The list may be empty.
  input: intervals = [], newInterval = [0, 0]
  answer: [[0, 0]]

secret/before-all:
  description: The new interval comes first.
  hint: The new interval may belong at the very front.
  input: intervals = [[5, 6], [8, 9]], newInterval = [1, 3]
  answer: [[1, 3], [5, 6], [8, 9]]

secret/after-all:
  description: The new interval comes last.
  hint: Is the new interval still added if nothing comes after it?
  input: intervals = [[1, 2], [4, 5]], newInterval = [7, 8]
  answer: [[1, 2], [4, 5], [7, 8]]

secret/inside-one:
  description: The new interval lies inside an old one.
  hint: Joining never makes an interval shorter, at either end.
  input: intervals = [[1, 9], [12, 13]], newInterval = [4, 5]
  answer: [[1, 9], [12, 13]]

secret/covers-all:
  description: The new interval is the longest allowed, and covers every old one.
  hint: The new interval may swallow any number of others.
  input: intervals = [[2, 3], [5, 5], [70, 99999]], newInterval = [0, 100000]
  answer: [[0, 100000]]

secret/touches-both:
  description: The new interval shares one point with each neighbour.
  hint: One shared point is enough to join two intervals.
  input: intervals = [[1, 4], [7, 9]], newInterval = [4, 7]
  answer: [[1, 9]]

secret/same-point:
  description: The new interval is a point that is already listed.
  hint: An interval overlaps a copy of itself, however short it is.
  input: intervals = [[1, 1], [2, 2], [3, 3]], newInterval = [2, 2]
  answer: [[1, 1], [2, 2], [3, 3]]

secret/extends-the-last:
  description: The new interval starts inside the last one and ends beyond it.
  hint: What happens if the list ends while you are still joining?
  input: intervals = [[0, 1], [3, 6]], newInterval = [5, 12]
  answer: [[0, 1], [3, 12]]

secret/long-list-gap:
  description: The most intervals, with the new one in a gap near the end.
  hint: The answer may have one entry more than the longest list.
  make: ([[10 * x, 10 * x + 4] for x in range(MOST_INTERVALS)], [99985, 99989])

secret/long-list-joined:
  description: The most intervals, of which all but two are joined.
  hint: Join a run of intervals without going over the list again for each.
  make: ([[10 * x, 10 * x + 4] for x in range(MOST_INTERVALS)], [12, 99980])
  answer: [[0, 4], [10, 99984], [99990, 99994]]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [[3, 4], [8, 12]]
    newInterval = [4, 8]
  answer: [[3,12]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 2,  5],
      [ 6,  8],
      [11, 15],
      [18, 18],
      [21, 21],
      [25, 25],
      [28, 29]
    ]
    newInterval = [3, 24]
  answer: [[2,24],[25,25],[28,29]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 4,  5],
      [ 7, 11],
      [13, 14],
      [16, 19],
      [21, 22],
      [27, 30],
      [34, 35],
      [36, 38]
    ]
    newInterval = [5, 8]
  answer: [[4,11],[13,14],[16,19],[21,22],[27,30],[34,35],[36,38]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 3,  7],
      [ 8, 11],
      [13, 16],
      [19, 23],
      [28, 29],
      [32, 32],
      [37, 38],
      [40, 40],
      [41, 42],
      [45, 48]
    ]
    newInterval = [19, 40]
  answer: [[3,7],[8,11],[13,16],[19,40],[41,42],[45,48]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    intervals = [
      [ 0,  2],
      [ 6,  8],
      [ 9, 12],
      [14, 18],
      [19, 22],
      [23, 27],
      [28, 30],
      [32, 35],
      [36, 39],
      [40, 42],
      [47, 49],
      [51, 54],
      [55, 57],
      [58, 58],
      [60, 60],
      [65, 65],
      [70, 71],
      [72, 72],
      [74, 75],
      [77, 80],
      [84, 86],
      [89, 90],
      [94, 94],
      [97, 98]
    ]
    newInterval = [476, 478]
  answer: [[0,2],[6,8],[9,12],[14,18],[19,22],[23,27],[28,30],[32,35],[36,39],[40,42],[47,49],[51,54],[55,57],[58,58],[60,60],[65,65],[70,71],[72,72],[74,75],[77,80],[84,86],[89,90],[94,94],[97,98],[476,478]]
