title: "Stack: the latest unfinished thing comes first"
summary: Match what nests, and find each item's nearest larger or smaller neighbour in one pass.
minutes: 6
text: |
  Read the input from left to right. Some items cannot be dealt with yet, so they wait. If the one that has waited *least* is always the next to matter, keep them on a stack. In Python that is a list, with `append` and `pop`.

  ## When to think of it

  - Things **nest**, as brackets, folders and expressions do.
  - A new item **cancels** or combines with the one before it.
  - Each item needs the **nearest** larger or smaller one to its left or right.

  ## The template

  Let the new item remove from the top whatever it settles. Read what is left on top, and then push. This finds, for each number, the nearest smaller number to its left.

  ```python
  def smaller_to_the_left(numbers):
      stack, answers = [], []
      for number in numbers:
          # These can never be an answer again.
          while stack and stack[-1] >= number:
              stack.pop()
          answers.append(stack[-1] if stack else None)
          stack.append(number)
      return answers
  ```

  The stack always rises from bottom to top, and so is called **monotonic**. For the nearest larger number, turn the comparison round. For plain nesting, push what opens, and pop once for what closes.

  ## An example

  Take `[4, 7, 5, 2, 6]`.

  | Number | Popped | Answer | Stack after |
  | :-: | :-: | :-: | :-- |
  | 4 | | none | 4 |
  | 7 | | 4 | 4, 7 |
  | 5 | 7 | 4 | 4, 5 |
  | 2 | 5, 4 | none | 2 |
  | 6 | | 2 | 2, 6 |

  Why may the 7 go? For any later number, the 5 is both nearer and smaller. And the 7 learns something as it leaves: the 5 is the first number to its *right* that is no larger.

  ## The usual mistakes

  - **Reading an empty stack.** Test it before each `stack[-1]` and each `pop`.
  - **`if` in place of `while`.** One item may settle many.
  - **Forgetting what is left.** Items still on the stack at the end were never settled. Decide what that means.
  - **Storing values when you need distances.** Push indices, as an index gives you both.

  ::: question loop-in-a-loop
  The template has a loop within a loop. How long does it take on $n$ numbers, at worst?

  - [x] $O(n)$
    Each number is pushed once and popped once at most. So the inner loop turns at most $n$ times in the whole run.
  - [ ] $O(n \log n)$
    The stack is in order, but nothing sorts it or searches it by halves. Count the pushes and the pops.
  - [ ] $O(n^2)$
    One number can pop nearly $n$ others, but then they are gone. It cannot happen at every step.
  :::
