slug: edit-distance
difficulty: medium
topics: [Dynamic programming, String]
link: {title: LeetCode 72, url: "https://leetcode.com/problems/edit-distance/"}
also_called: [Levenshtein Distance, Minimum Edit Distance]
signature:
  name: minDistance
  parameters:
    - {name: word1, type: string}
    - {name: word2, type: string}
  returns: int
generated: {count: 20, seed: 1}
traps:
  empty-word-is-free:
    solutions: [wrong_answer/zero_borders.py]
    explanation: >-
      Extra letters at the start of a word cost you nothing, as when a table's first row and column
      are left at 0. Between an empty word and one of `k` letters there are `k` edits.
  never-replaces:
    solutions: [wrong_answer/never_replaces.py]
    explanation: >-
      You count only insertions and deletions, so changing a letter costs you two edits. A
      replacement does it in one, and moves on in both words.
  subtracts-common-letters:
    solutions: [wrong_answer/longer_less_common.py]
    explanation: >-
      Your answer is the longer length less the longest common subsequence. That leaves out the cost
      of lining the shared letters up. `"ab"` and `"ba"` share a letter, yet need two edits.
  compares-place-by-place:
    solutions: [wrong_answer/place_by_place.py]
    explanation: >-
      You compare only letters at the same position, so you insert and delete only at the end. One
      edit earlier in the word can bring all the later letters into line.
  repeats-work:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time multiplies with each letter that does not match, as it does when all three edits are
      tried and nothing is remembered. Store the answer for each pair of positions.
hints:
  - Look only at the last letter of each word. What can you do if they match? And if they do not?
  - Each of the three edits leaves the same problem, with one word or both a letter shorter.
  - >-
    Fill a table of the cost of turning the first `i` letters of `word1` into the first `j` of
    `word2`. Begin with the cells where one of them is empty.
editorial:
  insight: |
    **Decide what happens to the last letters.** If they match, keep them at no cost. If not,
    replace the old one, delete it, or insert the new one. Each choice leaves two prefixes of the
    words, and there are few enough pairs of prefixes to solve them all.
  pattern: |
    **A table over two sequences.** When two strings are lined up in order, let cell $(i, j)$ answer
    the question for their first $i$ and $j$ letters. It usually follows from three neighbours.
  walkthrough:
    title: Filling the table
    input: word1 = "cart", word2 = "ark"
    answer: 2
    text: |
      Each cell is the cost of turning its row's prefix into its column's.

      | | empty | a | ar | ark |
      | :-- | --: | --: | --: | --: |
      | empty | **0** | 1 | 2 | 3 |
      | c | **1** | 1 | 2 | 3 |
      | ca | 2 | **1** | 2 | 3 |
      | car | 3 | 2 | **1** | 2 |
      | cart | 4 | 3 | 2 | **2** |

      The bold cells delete c, keep a and r, and replace t with k.
  approaches:
    - title: Try all three edits
      idea: |
        The recursion works from either end. It is right, but it reaches the same two positions by
        very many routes, and starts afresh each time.
      steps:
        - If one word is used up, the cost is what is left of the other.
        - If the next letters match, move on in both.
        - Otherwise try each edit, and add 1 to the cheapest result.
      time: $O(3^{m + n})$ at most, for words of $m$ and $n$ letters.
      space: $O(m + n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: The table, a row at a time
      idea: |
        A row needs only itself and the row above, so two rows are enough. Caching the recursion
        takes the same time, but $O(mn)$ space.
      steps:
        - Start with the row 0, 1, 2 and so on, for building each prefix from nothing.
        - Begin row `i` with `i`, the cost of deleting that many letters.
        - Where the letters match, copy the cell above and to the left.
        - >-
          Otherwise add 1 to the least of that cell (replace), the one above (delete) and the one to
          the left (insert).
      time: $O(mn)$, one step a cell.
      space: $O(n)$, for two rows.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do all three edits cost the same? Can a word be empty?"
    - >-
      **Say what a cell means.** "It is the fewest edits from the first i letters to the first j."
      Then name the edit that each neighbour stands for.
    - >-
      **Know the trade.** "Two rows give the count. To list the edits, I would keep the whole table
      and walk back from the corner."
  traps:
    - title: Subtracting the shared letters
      input: word1 = "on", word2 = "no"
      answer: 2
      text: The words share a subsequence of one letter, but no single edit is enough.
  edge_cases:
    - title: An empty word
      input: word1 = "map", word2 = ""
      answer: 3
      text: The table has only its first column, which counts deletions.
  practise_next:
    - title: The same table, without replacing
      problem: longest-common-subsequence
      text: Count the letters that can be kept, not those that must change.
