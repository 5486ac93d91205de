sample/1:
  description: The entries at positions 1 and 4 are 13 and 8, which make 21.
  input: nums = [5, 13, 20, -4, 8], target = 21
  answer: [1, 4]

sample/2:
  description: The two entries may have the same value.
  input: nums = [9, -6, 1, -6], target = -12
  answer: [1, 3]

secret/two-numbers:
  description: The smallest input.
  hint: Positions count from 0, and 0 is a position like any other.
  input: nums = [8, -3], target = 5
  answer: [0, 1]

secret/half-the-target:
  description: Half the target occurs once, before the pair.
  hint: Can your code use one entry twice?
  input: nums = [7, 10, 1, 4], target = 14
  answer: [1, 3]

secret/zeros:
  description: The pair is two zeros, one at each end.
  hint: Neither a value of 0 nor a position of 0 means that nothing was found.
  input: nums = [0, 6, -2, 0], target = 0
  answer: [0, 3]

secret/above-the-target:
  description: One of the pair is larger than the target.
  hint: With negative numbers about, no entry is too large to be of use.
  input: nums = [2, 50, 6, -47], target = 3
  answer: [1, 3]

secret/falling:
  description: The numbers are in falling order.
  hint: The answer is positions in the list as it was given.
  input: nums = [40, 30, 21, 12, 1], target = 70
  answer: [0, 1]

secret/other-repeats:
  description: Values outside the pair are repeated, and one has the wrong sign.
  hint: A repeated value still takes up a position. A difference has a sign.
  input: nums = [5, 5, 5, -7, 9, 7, 5], target = 2
  answer: [3, 4]

secret/largest-target:
  description: The largest target, among the most extreme values.
  hint: Values are too far apart to index an array, and too precise for a 32-bit float.
  input: nums = [-1000000000, 1000000000, 999999999, 2, 1], target = 1000000000
  answer: [2, 4]

secret/smallest-target:
  description: The smallest target, among the most extreme values.
  hint: Sums and differences can be negative, and nearly fill 32 bits.
  input: nums = [1000000000, -1000000000, 1000000000, -1, 0], target = -1000000000
  answer: [1, 4]

secret/pair-last:
  description: The most numbers, with the pair at the very end.
  hint: There can be 50 million pairs. Find an entry's partner without trying each.
  make: ([*fillers(rng, MOST_NUMBERS - 2, 123456, -789, LARGEST), 123456, -789], 122667)
  answer: [9998, 9999]

secret/pair-in-the-middle:
  description: The most numbers, all different, with the pair in the middle.
  hint: Searching a list for a value looks at every entry before it.
  make: ([*range(1000, 5999), 300, 400, *range(6000, 10999)], 700)
  answer: [4999, 5000]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0, 1]
    target = 1
  answer: [0,1]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0, 1000000000, -1000000000, 1000000000, -1]
    target = -1000000000
  answer: [0,2]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-6, 29, 1, 38, 3, -19, 1, -7, 8, -18, -27, 11, -13, 19, 14, -31, -5]
    target = 5
  answer: [0,11]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [80, 69, 73, 61, -2, 75, 33, 5, 62, -52, 4, -111, 66, 66, 27, -16, -2, 0, -2, -53, -93, -75, 19, -34, 50, 15, -104, -79, 111, 67, 36, 64, 1, -2, -2, -44, 55, 63]
    target = -164
  answer: [11,19]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [191, -114, -168, -108, -132, 42, -153, -181, 124, 295, -289, -226, 51, -157, 192, 223, 143, 48, -190, -17, -286, -218, 124, 113, 220, 73, -45, 149, 81, -235, -68, 156, -82, -190, -124, 300, -91, -157, -195, -113, -11, 180, 123, -98, -100, -134, -275, 212, -249, 126, -88, -149, -10, 102, -122, 248, 234, -203, 279, -63, 50, 100, -75, -93, -304, -200, 251, -171, 90, -124]
    target = 248
  answer: [8,22]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [662, -733, 669, 109, 669, -1011, -273, 665, 144, -343, 669, 233, 669, 86, 320, -333, 669, 182, 769, -862, 669, -492, -369, -898, -35, -820, 593, -19, 669, -169, -889, -552, 669, 71, -505, -759, 669, -981, 669, 614, 669, 844, 669, -424, 669, 468, 669, -406, 669, -478, 669, 726, -979, 850, 669, 400, 669, 324, 669, -120, 669, 772, 669, -66, 669, -379, -347, 803, 1015, 87, 669, 654, -977, -861, 669, -30, 669, 843, 669, 582, 669, -864, 669, -1010, 669, 646, -234, 7, -392, -696, -410, 932, 669, -998, 669, 352, 669, -38, 954, -1036, 669, 433, 669, 635, 182, -540, 669, -8, -863, 123, 669, -787, 669, 156, 669, 556, 669, -1018, 669, 26, 669, 942, 669, 90, 669, 90, 669, -451, 669, 228, 192, -334, 669, -316, 967, 453, -109]
    target = 364
  answer: [17,104]
