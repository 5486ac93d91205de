slug: slowest-speed
difficulty: medium
topics: [Binary search, Array]
link: {title: LeetCode 875, url: "https://leetcode.com/problems/koko-eating-bananas/"}
also_called: [Koko Eating Bananas, Minimum Eating Speed]
signature:
  name: minEatingSpeed
  parameters:
    - {name: piles, type: "int[]"}
    - {name: h, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  rounds-down:
    solutions: [wrong_answer/rounds_down.py]
    explanation: >-
      You count no hour for the sheets left over at the end of a pile. Round each pile's hours up.
      In Java and C++, `ceil(pile / speed)` is too late, as the division has rounded down already.
  always-adds-an-hour:
    solutions: [wrong_answer/adds_an_hour.py]
    explanation: >-
      You count an extra hour for a pile that divides exactly by the speed. To round up only when
      sheets are left over, divide `pile + speed - 1` by the speed.
  pools-the-piles:
    solutions: [wrong_answer/average.py]
    explanation: >-
      Your speed is the total of the sheets divided by the hours. That lets two piles share an hour,
      which the shredder cannot do. Work out each pile's hours by itself.
  stops-at-an-exact-fit:
    solutions: [wrong_answer/first_exact_fit.py]
    explanation: >-
      You stop at a speed that takes exactly `h` hours, but a slower one may take just as many. Keep
      it as a candidate, and go on searching below it.
  starts-at-smallest-pile:
    solutions: [wrong_answer/from_smallest_pile.py]
    explanation: >-
      You never answer with a speed below the smallest pile. Given enough hours, any pile can be
      spread over several, so start the search at 1.
  hours-overflow:
    solutions: [wrong_answer/hours_overflow.py]
    explanation: >-
      Your total of hours overflows 32 bits, so a speed that is far too slow seems to be enough. Add
      the hours up in a 64-bit integer.
  tries-every-speed:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the answer, as it does when speeds are tried in turn. One test rules out
      every slower speed or every faster one, so test the middle of those that are left.
hints:
  - If someone proposed a speed, how would you check it without acting out each hour?
  - >-
    Suppose that a speed is enough. What do you know about all faster ones? And if it is not, what
    about the slower ones?
  - >-
    The answer lies between 1 and the largest pile. Test the middle speed, and keep the half that
    holds the slowest one that works.
editorial:
  insight: |
    **A speed is hard to work out, but easy to test.** A pile takes its size divided by the speed,
    rounded up. Going faster never takes longer, so the speeds that fail all come before those that
    work, and halving finds the border.
  pattern: |
    **Binary search on the answer.** Look for it when you are asked for the least value that is
    enough, and every greater value is enough too. Write the test first, and then the bounds.
  walkthrough:
    title: Closing in on the border
    input: piles = [5, 12, 7], h = 7
    answer: 4
    text: |
      | `low` | `high` | Speed tried | Hours | So |
      | --: | --: | --: | :-- | :-- |
      | 1 | 12 | 6 | 1 + 2 + 2 = 5 | Enough: `high` becomes 6 |
      | 1 | 6 | 3 | 2 + 4 + 3 = 9 | Too slow: `low` becomes 4 |
      | 4 | 6 | 5 | 1 + 3 + 2 = 6 | Enough: `high` becomes 5 |
      | 4 | 5 | 4 | 2 + 3 + 2 = 7 | Enough: `high` becomes 4 |

      Only 4 is left.
  approaches:
    - title: Try every speed
      idea: |
        The first speed that works is the answer, but it may be the thousand millionth.
      steps:
        - Start at speed 1, and add up the hours of all piles.
        - While they come to more than `h`, try the next speed.
      time: $O(nM)$, for $n$ piles of up to $M$ sheets.
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Halve the range of speeds
      idea: |
        `high` is always a speed that works, and everything below `low` is known to fail. The size
        of the largest pile works, as it takes one hour a pile. At most 30 tests are needed.
      steps:
        - Start with the speeds from 1 to the largest pile.
        - Add up the hours at the middle speed, rounding each pile up.
        - If they fit in `h`, move `high` to the middle. Otherwise move `low` past it.
        - Return the speed at which the two meet.
      time: $O(n \log M)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Say why halving is allowed.** "If a speed works, so does every faster one."
    - >-
      **Justify both bounds.** "Speed 0 never finishes, and beyond the largest pile nothing is
      gained."
    - >-
      **Watch the sum.** "At a low speed the hours can pass $2^{31}$, so I count them in 64 bits."
  traps:
    - title: Dividing the total by the hours
      input: piles = [1, 1, 10], h = 4
      answer: 5
      text: That gives 3. But the small piles use up two hours, which leaves two for ten sheets.
    - title: Stopping at an exact fit
      input: piles = [20], h = 3
      answer: 7
      text: The speeds 7, 8 and 9 all take three hours. Only the slowest is the answer.
  edge_cases:
    - title: More hours than sheets
      input: piles = [2, 4], h = 50
      answer: 1
      text: Every speed works. A search that starts at 0 goes on to divide by it.
  follow_ups:
    - title: The smallest lorry
      text: >-
        Parcels must leave in order, within so many trips. Search the lorry's capacity in the same
        way, and test each by filling one trip after another.
  practise_next:
    - title: Another border to find
      problem: rotated-minimum
      text: The same loop, with a test that compares two numbers of a list.
