title: "Backtracking: choose, explore, undo"
summary: List every arrangement that obeys the rules, and abandon a bad start early.
minutes: 6
text: |
  Some problems leave nothing to do but try everything. Backtracking does so in good order. It builds an answer one choice at a time, and when it has explored all that follows from a choice, it takes that choice back.

  ## When to think of it

  - The statement asks for **all** the arrangements, selections or routes.
  - The input is **tiny**: about 20 items for selections, or 10 for orderings.
  - A partial answer can be seen to be **hopeless** before it is complete.

  If it asks only *how many*, or for the *best*, think of dynamic programming first.

  ## The template

  Answer three questions. When is an answer complete? What are the choices now? Which of them are allowed? This lists the runs of `n` coin tosses that never have two heads in a row.

  ```python
  def runs_of_tosses(n):
      found, path = [], []

      def explore():
          if len(path) == n:  # complete
              found.append(path.copy())
              return
          for side in "HT":
              if side == "H" and path[-1:] == ["H"]:
                  continue        # not allowed
              path.append(side)   # choose
              explore()
              path.pop()          # undo

      explore()
      return found
  ```

  Each call leaves `path` just as it found it. The time is at least the number of answers times their length, and that number grows exponentially.

  ## An example

  With `n = 3`, the search stands on these unfinished paths, in this order.

  | Path | May add | Completes |
  | :-- | :-- | :-- |
  | empty | H, T | |
  | H | T | |
  | HT | H, T | HTH, HTT |
  | T | H, T | |
  | TH | T | THT |
  | TT | H, T | TTH, TTT |

  That gives 5 runs. HH was refused at once, so nothing that starts with it was ever built. This is called **pruning**.

  ## The usual mistakes

  - **Undoing only part of a choice.** If you also marked a cell or an item as used, unmark it.
  - **The same selection in several orders.** If order does not matter, pass down an index, and choose only from there on.
  - **Checking only at the end.** The answers are right, but nothing is pruned.

  ::: question no-copy
  Someone writes `found.append(path)`, with no copy. What does `runs_of_tosses(3)` return?

  - [ ] The same five runs
    Each is right at the moment when it is stored. But what is stored is the list itself, which goes on changing.
  - [ ] The last run, five times
    All five entries are indeed one list. But the search does not stop at the last run: it undoes those choices too.
  - [x] Five empty lists
    All five entries are the one list `path`, and by the end every choice has been popped from it.
  :::
