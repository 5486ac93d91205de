sample/1:
  description: Sorted, the numbers are 9, then 4 and 9, and then 4, 9 and 20.
  input: |
    MedianFinder()
    addNum(9)
    findMedian()
    addNum(4)
    findMedian()
    addNum(20)
    findMedian()
  answer: [null, null, 9.0, null, 6.5, null, 9.0]

sample/2:
  description: Both copies of -5 count, so the two in the middle are -5 and 2.
  input: |
    MedianFinder()
    addNum(-5)
    addNum(8)
    addNum(-5)
    addNum(2)
    findMedian()
  answer: [null, null, null, null, null, -1.5]

secret/one-number:
  description: One number, whose median is asked for twice.
  hint: Asking for the median must not remove anything.
  input: |
    MedianFinder()
    addNum(0)
    findMedian()
    findMedian()
  answer: [null, null, 0.0, 0.0]

secret/extremes:
  description: The smallest and the largest number, and a half beside the largest.
  hint: The mean of two whole numbers need not be whole.
  input: |
    MedianFinder()
    addNum(-100000)
    findMedian()
    addNum(100000)
    findMedian()
    addNum(100000)
    addNum(99999)
    findMedian()
  answer: [null, null, -100000.0, null, 0.0, null, null, 99999.5]

secret/negative-half:
  description: The median lies between -1 and 0.
  hint: Check the signs, and that your division keeps the half.
  input: |
    MedianFinder()
    addNum(0)
    addNum(-1)
    findMedian()
  answer: [null, null, null, -0.5]

secret/repeats:
  description: One number outweighs the others by being repeated.
  hint: Each copy of a number counts.
  input: |
    MedianFinder()
    addNum(7)
    addNum(7)
    addNum(7)
    addNum(1)
    addNum(2)
    findMedian()
  answer: [null, null, null, null, null, null, 7.0]

secret/different-lengths:
  description: The numbers have different lengths.
  hint: Are your numbers compared as numbers, or as text?
  input: |
    MedianFinder()
    addNum(100)
    addNum(9)
    addNum(20)
    findMedian()
  answer: [null, null, null, null, 20.0]

secret/rising:
  description: Each number is the largest so far.
  hint: If all new numbers belong on one side of the middle, some old ones must change sides.
  make: calls_of(range(1, 20, 3))

secret/falling:
  description: Each number is the smallest so far.
  hint: If all new numbers belong on one side of the middle, some old ones must change sides.
  make: calls_of(range(5, -15, -3))

secret/closing-in:
  description: Each number falls between the two sides.
  hint: A new number may itself be the median.
  make: calls_of([0, 50, 10, 41, 20, 33, 25])

secret/early-numbers-return:
  description: The median moves far up, and then back past the first numbers.
  hint: A number that is far from the middle now may be the median later.
  make: calls_of([*range(100), *range(-1, -201, -1)], 25)

secret/most-calls:
  description: The most calls, with a question after each number.
  hint: The median may be asked for 25,000 times. Can you avoid going through all numbers for it?
  make: calls_of(number // 3 + rng.randrange(300) for number in range(MOST_CALLS // 2, 0, -1))

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(2)
    findMedian()
  answer: [null,null,2.0]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(0)
    addNum(3)
    addNum(7)
    findMedian()
  answer: [null,null,null,null,3.0]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(-100000)
    addNum(-100000)
    addNum(100000)
    findMedian()
  answer: [null,null,null,null,-100000.0]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(-6)
    findMedian()
    addNum(-5)
    findMedian()
    addNum(-4)
    findMedian()
    addNum(-2)
    findMedian()
    addNum(1)
    findMedian()
  answer: [null,null,-6.0,null,-5.5,null,-5.0,null,-4.5,null,-4.0]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(-61870)
    findMedian()
    addNum(-54059)
    findMedian()
    addNum(-33142)
    findMedian()
    addNum(-11097)
    findMedian()
    addNum(11088)
    findMedian()
    addNum(11659)
    findMedian()
    addNum(81570)
    findMedian()
  answer: [null,null,-61870.0,null,-57964.5,null,-54059.0,null,-43600.5,null,-33142.0,null,-22119.5,null,-11097.0]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(-35)
    addNum(66)
    addNum(-79)
    findMedian()
    addNum(239)
    addNum(-305)
    addNum(-351)
    findMedian()
    addNum(-413)
    addNum(513)
    addNum(623)
    findMedian()
    addNum(-709)
    addNum(720)
    addNum(-813)
    findMedian()
    addNum(-822)
    addNum(-885)
    addNum(953)
    findMedian()
  answer: [null,null,null,null,-35.0,null,null,null,-57.0,null,null,null,-35.0,null,null,null,-57.0,null,null,null,-79.0]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MedianFinder()
    addNum(-855)
    addNum(547)
    addNum(-373)
    findMedian()
    addNum(-263)
    addNum(-266)
    addNum(-12)
    findMedian()
    addNum(590)
    addNum(459)
    addNum(-50)
    findMedian()
    addNum(955)
    addNum(-596)
    addNum(84)
    findMedian()
    addNum(-813)
    addNum(-308)
    addNum(486)
    findMedian()
    addNum(-888)
    addNum(-338)
    addNum(297)
    findMedian()
    addNum(625)
    addNum(513)
    addNum(147)
    findMedian()
  answer: [null,null,null,null,-373.0,null,null,null,-264.5,null,null,null,-50.0,null,null,null,-31.0,null,null,null,-50.0,null,null,null,-156.5,null,null,null,-12.0]
