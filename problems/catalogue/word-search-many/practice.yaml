slug: word-search-many
difficulty: hard
topics: [Trie, Backtracking, Matrix, String]
link: {title: LeetCode 212, url: "https://leetcode.com/problems/word-search-ii/"}
also_called: [Word Search II, Word Search 2, Boggle]
signature:
  name: findWords
  parameters:
    - {name: board, type: "char[][]"}
    - {name: words, type: "string[]"}
  returns: List<string>
compare: any_order
generated: {count: 20, seed: 1}
drawing: {name: grid, of: board, cells: {a-z: plain}}
traps:
  lists-a-word-again:
    solutions: [wrong_answer/repeats_words.py]
    explanation: >-
      You list a word once for each way to trace it. Clear its mark when you first find it, or
      collect the words in a set.
  uses-a-tile-twice:
    solutions: [wrong_answer/reuses_tiles.py]
    explanation: >-
      You accept words whose path comes back to a tile. Mark a tile while it is on the path, and do
      not step on a marked one.
  never-frees-tiles:
    solutions: [wrong_answer/keeps_tiles_marked.py]
    explanation: >-
      You miss words whose tiles an earlier path has touched. A tile is taken only while it is on
      the current path, so free it when you back out.
  stops-at-a-word:
    solutions: [wrong_answer/stops_at_a_word.py]
    explanation: >-
      You miss a word when a shorter one begins it. After you record a word, keep going from the
      same tile.
  searches-for-each-word:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the number of words times the number of paths, as it does when the board
      is searched for each word by itself. Put the words in a trie, and search for all at once.
hints:
  - >-
    Searching the board once for each of 30,000 words is too slow. Which work is repeated for two
    words that begin alike?
  - >-
    Turn it round: walk the board, and ask whether the letters so far begin any word. If they do
    not, stop.
  - >-
    Put the words in a trie. With each step on the board, take one step down the trie, and record
    any word that ends there.
  - >-
    Mark a tile when you enter it, and free it when you leave. Take found words out of the trie, and
    with them any branch that has no words left.
editorial:
  insight: |
    **Walk the board and a trie of the words together.** The trie's node says which letters may come
    next, for all words at once. So each path is tried only once, and is given up as soon as it
    begins no word.
  pattern: |
    **Backtracking, steered by a trie.** When a search builds a string and many strings are wanted,
    merge them by their beginnings, and carry the current node along.
  walkthrough:
    title: Four words, one search
    input: board = [["t","o"],["a","p"]], words = ["to", "top", "tot", "tap"]
    answer: ["to", "top", "tap"]
    text: |
      All words begin with t, so the other three tiles start no path.

      | Path | The trie allows next | What happens |
      | :-- | :-- | :-- |
      | t | a, o | Both are neighbours |
      | ta | p | Step to p |
      | tap | Nothing | Record it, and back out to t. That frees p |
      | to | p, t | Record it, and go on. The t tile is taken |
      | top | Nothing | Record it |
  approaches:
    - title: Search for each word
      idea: This is fine for one word. But 30,000 words that begin alike all try the same paths.
      steps:
        - For each word and each tile, try to trace the word from there by backtracking.
        - Keep the word if any attempt succeeds.
      time: $O(wc \cdot 3^k)$, for $w$ words of up to $k$ letters, and $c$ tiles.
      space: $O(k)$ for the path.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One search with a trie
      idea: >-
        Store each word at the node where it ends, so that no string has to be built on the way.
        Cutting off finished branches is optional, but saves much on a board of equal letters.
      steps:
        - Put all words in a trie. Start a search at each tile, from the trie's root.
        - If the trie's node has no child for the tile's letter, return.
        - If a word ends at that child, record it and take it out, so that it is listed once.
        - Mark the tile, search its four neighbours from the child, and free the tile.
        - If the child has no children left, remove it.
      time: >-
        $O(wk + c \cdot 3^k)$. After its first step, a path has at most three ways to go on.
      space: $O(wk)$ for the trie.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do diagonals count? Can a tile be used twice? May I change the board while I
      work?"
    - >-
      **Say what the trie buys.** "The number of words no longer multiplies the search. It only adds
      the cost of building the trie."
    - >-
      **Explain why tiles are freed.** This lists paths, not tiles that can be reached, so a tile
      that one path has left must be open to the next.
  traps:
    - title: Stopping at the first word
      input: board = [["a","n","t"]], words = ["an", "ant"]
      answer: ["an", "ant"]
      text: The only path to the longer word runs through the shorter.
    - title: Two ways to one word
      input: board = [["a","b","a"]], words = ["ab"]
      answer: ["ab"]
      text: It can be traced from either end of the row, but is listed once.
  practise_next:
    - title: The search by itself
      problem: word-search
      text: One word, and the same marking and freeing of tiles.
    - title: Words within a text
      problem: word-break
      text: A trie can list all the words that start at a position.
