slug: move-zeroes
difficulty: easy
topics: [Two pointers, Array]
link: {title: LeetCode 283, url: "https://leetcode.com/problems/move-zeroes/"}
also_called: [Move Zeros, Move All Zeros to the End]
signature:
  name: moveZeroes
  parameters:
    - {name: nums, type: "int[]"}
  returns: void
  result: nums
generated: {count: 20, seed: 1}
traps:
  not-in-place:
    solutions: [wrong_answer/new_list.py]
    explanation: >-
      Your code leaves the caller's list as it was. If you build a new one, returning it does not
      help, and `nums = moved` only points your own variable elsewhere. Assign to the slots instead.
  loses-the-order:
    solutions: [wrong_answer/fills_from_the_end.py]
    explanation: >-
      You fill each gap with an item from the far end, which changes their order. Take the next
      item after the gap instead, with both positions moving forwards.
  skips-after-a-zero:
    solutions: [wrong_answer/removes_while_walking.py]
    explanation: >-
      Of two zeros in a row, you miss the second. Removing one slides the next into its slot, and
      your loop then steps past it. Move the items forwards instead of removing the zeros.
  leaves-the-tail:
    solutions: [wrong_answer/leaves_the_tail.py]
    explanation: >-
      Your items reach the front, but their old copies stay at the back. Fill the remaining slots
      with zeros, or swap each item instead of copying it.
  erases-placed-items:
    solutions: [wrong_answer/clears_after_copying.py]
    explanation: >-
      Items before the first zero get erased. Each is copied onto itself, and then its old slot,
      which is the same one, is cleared. Swap instead, or clear the slot before you write.
  shifts-for-each-zero:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each zero takes you longer the longer the list is, as it does when everything after it is
      shifted. Keep the position where the next item belongs, and move each item there just once.
hints:
  - Think about the items and not the zeros. Where does the first item belong? And the second?
  - >-
    Read with one position, and keep another for the slot where the next item goes. Can that one
    ever be ahead of the reader?
editorial:
  insight: |
    **Move the items, and the zeros take care of themselves.** The first item belongs in slot 0, the
    second in slot 1, and so on. That slot is never ahead of the item, so nothing unread is touched.
  pattern: |
    **A reader and a writer.** To filter a list in place, let one pointer read every entry, and let
    another advance only when an entry is kept.
  walkthrough:
    title: Swap each item forwards
    input: nums = [4, 0, 0, 7, 2]
    answer: [4, 7, 2, 0, 0]
    text: |
      | Reads | Next free slot | Move | List afterwards |
      | :-- | --: | :-- | :-- |
      | 4 at 0 | 0 | Swap with itself | 4, 0, 0, 7, 2 |
      | 0 at 1 | 1 | None | 4, 0, 0, 7, 2 |
      | 0 at 2 | 1 | None | 4, 0, 0, 7, 2 |
      | 7 at 3 | 1 | Swap slots 1 and 3 | 4, 7, 0, 0, 2 |
      | 2 at 4 | 2 | Swap slots 2 and 4 | 4, 7, 2, 0, 0 |
  approaches:
    - title: Carry each zero to the end
      idea: |
        This makes up to 50 million swaps, which C++ manages and Python does not. A library call
        that removes a zero is quicker and can pass, but it shifts just as many numbers.
      steps:
        - Go through the list from the back.
        - Swap each zero with its right-hand neighbour until it is last.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: A reader and a writer
      idea: |
        Everything from the writer up to the reader is zeros, so a swap sends only a zero backwards.
      steps:
        - Start the writer at slot 0, and read each slot in turn.
        - If it holds an item, swap it with the writer's slot, and advance the writer.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Must the items keep their order?" If not, fill each gap from the far end.
    - >-
      **State what stays true.** "Before the writer are the items so far, in order. From there up to
      the reader are zeros."
  traps:
    - title: Removing while you walk
      input: nums = [0, 0, 6]
      answer: [6, 0, 0]
      text: Once the first zero is removed, the second is in slot 0, which the loop has passed.
  edge_cases:
    - title: No zeros
      input: nums = [3, 8]
      answer: [3, 8]
      text: The reader and the writer stay together. Copying and then clearing would erase both.
  follow_ups:
    - title: Fewer writes
      text: >-
        Skip the swap while the two pointers are together. With few zeros, copy the items forwards
        and write the zeros once at the end.
  practise_next:
    - title: Rearranging a matrix in place
      problem: rotate-image
      text: Swaps lose nothing there either.
