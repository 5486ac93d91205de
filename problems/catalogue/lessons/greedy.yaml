title: "Greedy: a choice that is never worse"
summary: Replace a search with one rule, and learn how to tell whether the rule is right.
minutes: 6
text: |
  Dynamic programming keeps every choice open. A greedy method makes one choice by a simple rule, and never goes back. The code is short. The work lies in showing that the rule is right, as most rules that look right are not.

  ## When to think of it

  - The statement asks for the best result, and the input is **too large** for a table of choices.
  - After **sorting**, the next step seems plain.
  - One number sums up the past, and **more of it is never worse**: the furthest reach, or the most in hand.

  ## The template

  Put the items in the right order, unless their order is given. Then pass over them once, carrying a little state. Here, customers wait at one counter, and you know how long each will take. In what order do they spend the least time in all, until each is done?

  ```python
  def least_total_time(durations):
      clock = total = 0
      for duration in sorted(durations):  # the rule
          clock += duration
          total += clock
      return total
  ```

  The sort takes $O(n \log n)$ time, and the pass $O(n)$.

  ## An example

  Three customers need 5, 3 and 1 minutes. Start with that order, and swap neighbours wherever the longer comes first.

  | Order | Done at | Total |
  | :-- | :-- | :-: |
  | 5, 3, 1 | 5, 8, 9 | 22 |
  | 3, 5, 1 | 3, 8, 9 | 20 |
  | 3, 1, 5 | 3, 4, 9 | 16 |
  | 1, 3, 5 | 1, 4, 9 | 14 |

  Each swap helps, and that is the proof. When `a` comes just before a shorter `b`, swapping them saves `a - b` minutes and affects nobody else. So no order but shortest first can be best.

  This is an **exchange argument**: take any answer that breaks your rule, and show that changing it to follow the rule makes it no worse. Give one in an interview.

  ## The usual mistakes

  - **Trusting the examples.** Try to break your rule with three or four items, or compare it with a brute force.
  - **Sorting what may not be moved.** If the statement is about neighbours or a route, the order is part of the problem.
  - **Starting the best at 0,** when every result may be negative.

  ::: question largest-coin
  To pay with the fewest coins, you always take the largest that fits. The coins are worth 1, 5 and 7. Which amount shows that this rule is wrong?

  - [ ] 8
    The rule pays 7 + 1. No single coin makes 8, so two is the best.
  - [x] 10
    The rule pays 7 + 1 + 1 + 1, but 5 + 5 takes only two coins. One such case sinks a rule, and sends you back to dynamic programming.
  - [ ] 12
    The rule pays 7 + 5, which is the best. A case that works proves nothing either way.
  :::
