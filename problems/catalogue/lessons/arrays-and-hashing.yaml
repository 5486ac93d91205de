title: "Arrays and hashing: remember what you have seen"
summary: Replace the inner of two loops with a look-up in a set or a dictionary.
minutes: 6
text: |
  Many slow solutions have the same shape: for each item, look through all the others. With 100,000 items, that is five billion pairs. A hash table answers "have I seen this?" in constant time on average, so the inner loop can go.

  ## When to think of it

  - The statement asks about **pairs**, **repeats** or **counts**, and the input is not sorted.
  - Items belong together when something about them is equal. That something is the **key**.
  - It asks about sums of many stretches of one array.

  ## The template

  Decide what the inner loop was looking for, and store the earlier items under just that. This counts the pairs whose sum is a multiple of `k`. Only a number's remainder matters, so that is the key.

  ```python
  from collections import Counter

  def count_pairs(numbers, k):
      seen = Counter()
      pairs = 0
      for number in numbers:
          wanted = -number % k
          pairs += seen[wanted]  # ask the past
          seen[number % k] += 1  # then join it
      return pairs
  ```

  It takes $O(n)$ time and, at worst, $O(n)$ space. Use a set to know *whether* you have seen a key, a counter for *how often*, and a dictionary for *where*.

  ## An example

  Take `[3, 7, 12, 8, 5, 10]` and `k = 5`.

  | Number | Its key | Wanted | Pairs found |
  | :-: | :-: | :-: | :-: |
  | 3 | 3 | 2 | 0 |
  | 7 | 2 | 3 | 1 |
  | 12 | 2 | 3 | 1 |
  | 8 | 3 | 2 | 2 |
  | 5 | 0 | 0 | 0 |
  | 10 | 0 | 0 | 1 |

  That makes 5 pairs. The 8 finds both 7 and 12 in one look-up.

  ## Remembering sums

  Let `before[i]` be the sum of the first `i` items, so `before[0]` is 0. Then the items from `i` to `j`, both included, add up to `before[j + 1] - before[i]`. These **prefix sums** turn a question about stretches into one about pairs.

  ## The usual mistakes

  - **Looking in a list.** `x in some_list` reads the list item by item. The inner loop is still there, only hidden.
  - **A key that can change.** A list cannot be a key in Python. Use a tuple or a string.
  - **Forgetting the empty prefix.** Without `before[0]`, you miss every stretch that starts at the first item.

  ::: question ask-then-store
  Swap the last two lines of the loop, so that a number is stored before it asks. What does `count_pairs([5], 5)` return now?

  - [ ] 0, as before
    The 5 is stored under the key 0, and then asks for the key 0. It finds something.
  - [x] 1
    The 5 pairs with itself. Asking first means that the table holds only *earlier* items, so each pair is counted once, by its later item.
  - [ ] It raises a `KeyError`
    A `Counter` gives 0 for a key that it lacks. Besides, the key is there.
  :::
