sample/1:
  description: The bars 6, 4 and 7 hold a rectangle that is 3 wide and 4 high.
  input: heights = [1, 6, 4, 7, 2]
  answer: 12

sample/2:
  description: No rectangle crosses the bar of height 0. The last bar alone beats the first three.
  input: heights = [2, 2, 2, 0, 7]
  answer: 7

secret/one-bar:
  description: The smallest input.
  hint: One bar is a rectangle by itself.
  input: heights = [8]
  answer: 8

secret/all-zero:
  description: No bar has any height.
  hint: The largest area may be 0.
  input: heights = [0, 0, 0]
  answer: 0

secret/rising:
  description: Each bar is taller than the one before.
  hint: A rectangle may be ended by the edge of the chart, not by a lower bar.
  input: heights = [2, 3, 5, 6, 8]
  answer: 15

secret/falling:
  description: Each bar is lower than the one before.
  hint: How far to the left of its lowest bar can a rectangle reach?
  input: heights = [9, 7, 6, 3, 1]
  answer: 18

secret/level:
  description: Every bar has the same height.
  hint: Does a bar of equal height stop a rectangle?
  input: heights = [3, 3, 3, 3]
  answer: 12

secret/low-and-wide:
  description: The best rectangle is as low as the lowest bar, and spans the chart.
  hint: A rectangle reaches both ways from its lowest bar.
  input: heights = [5, 4, 2, 4, 5]
  answer: 10

secret/gap-between-towers:
  description: Two tall bars with nothing much between them.
  hint: Every bar under the rectangle must be tall enough, not just the two at its ends.
  input: heights = [9, 1, 0, 1, 9]
  answer: 9

secret/away-from-the-tallest:
  description: The best rectangle holds neither the tallest bar nor the lowest.
  hint: Must the best rectangle include the tallest bar?
  input: heights = [11, 1, 4, 5, 4, 1]
  answer: 12

secret/misleading-ends:
  description: Always dropping the lower end bar loses the best rectangle.
  hint: The bars at the two ends do not tell you on which side the best rectangle lies.
  input: heights = [4, 4, 4, 0, 2, 5]
  answer: 12

secret/largest-area:
  description: The most bars, all of the greatest height.
  hint: The area can reach a thousand million. Avoid measuring the same run of bars again and again.
  make: ([TALLEST] * MOST_BARS,)

secret/long-staircase:
  description: The most bars, rising through every height.
  hint: In a sorted chart, splitting at the lowest bar or searching outwards takes quadratic time.
  make: ([index * (TALLEST + 1) // MOST_BARS for index in range(MOST_BARS)],)

secret/long-zigzag:
  description: The most bars, with no two neighbours equal, and half of them spanning the chart.
  hint: Many bars may reach both ends of the chart. Find their limits without walking there.
  make: ([7, 8] * (MOST_BARS // 2),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [4]
  answer: 4

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [5]
  answer: 5

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [2, 1]
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [28, 29]
  answer: 56

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [1, 1, 1, 5, 4, 4, 2, 2]
  answer: 12
