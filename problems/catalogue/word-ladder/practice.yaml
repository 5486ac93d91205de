slug: word-ladder
difficulty: hard
topics: [Breadth-first search, String, Hash table]
also_called: [Doublets, Word Transformer, Shortest Transformation Sequence, LeetCode 127]
signature:
  name: fewestChanges
  parameters:
    - {name: begin, type: string}
    - {name: end, type: string}
    - {name: words, type: "string[]"}
  returns: int
generated: {count: 30, seed: 1}
traps:
  counts-words:
    solutions: [wrong_answer/counts_words.py]
    explanation: >-
      You count the words of the ladder, which is one more than its changes. The first word takes no
      change.
  end-not-listed:
    solutions: [wrong_answer/adds_the_end.py]
    explanation: >-
      You allow the last change even when `end` is not in `words`. Every word after the first must
      be in the list, the last one too.
  begin-not-listed:
    solutions: [wrong_answer/needs_begin_listed.py]
    explanation: >-
      You find no ladder unless `begin` is in `words`. It need not be: work out its neighbours as
      you do for any other word.
  pattern-loses-the-place:
    solutions: [wrong_answer/drops_the_letter.py]
    explanation: >-
      You join words that match once a letter is dropped from each, even from different places, such
      as `eat` and `ate`. Keep the place in the pattern: `*at` is not `at*`.
  replaces-every-copy:
    solutions: [wrong_answer/replaces_all_copies.py, wrong_answer/replaces_first_copy.py]
    explanation: >-
      When a letter stands in a word more than once, you change the wrong copy or all of them, as
      `replace` does. Build the new word from the parts before and after one place.
  alphabet-stops-short:
    solutions: [wrong_answer/stops_before_z.py]
    explanation: >-
      You never try the letter `z`. Check that your loop over the letters includes its last one.
  only-towards-the-end:
    solutions: [wrong_answer/only_letters_of_the_end.py, wrong_answer/keeps_right_letters.py]
    explanation: >-
      You only make changes that look like progress. A ladder may have to use a letter that `end`
      does not have, or spoil one that is right, so try every letter in every place.
  depth-first:
    solutions: [wrong_answer/depth_first.py]
    explanation: >-
      You search depth first, and the first ladder that such a search finds need not be the
      shortest. Try every word that is one change away before any that is two away: use a queue.
  compares-all-pairs:
    solutions:
      - time_limit_exceeded/compares_all_pairs.py
      - time_limit_exceeded/compares_all_pairs.cpp
      - time_limit_exceeded/looks_up_in_a_list.py
    explanation: >-
      Each word takes you longer the more words there are, as it does when the whole list is
      searched for its neighbours. Make the possible neighbours from the word itself, and look them
      up in a set or a map.
timer_minutes: 30
drawing: {name: graph, form: words, start: begin, goal: end}
hints:
  - >-
    Write the words of the first example on paper, and join those that are one change apart. What is
    a ladder in that picture?
  - >-
    Every change costs the same, so breadth-first search finds the shortest ladder. The hard part is
    to find a word's neighbours: comparing all pairs of 100,000 words is too slow.
  - >-
    A word of six letters has only 150 possible neighbours, however long the list is. How quickly
    can you tell whether one of them is listed?
  - >-
    Put the words in a set. For each word that leaves the queue, try every letter in every place,
    and take what you find out of the set as you queue it. Or group the words in advance by patterns
    such as `c*ld`.
editorial:
  insight: |
    **The search is the easy part. The cost is in finding the edges.** Words are nodes, two words
    are joined if they differ in one place, and the answer is the length of a shortest path.

    Asking "which words of the list are next to this one?" takes $n$ comparisons for each word, and
    up to ten billion in all. Turn the question round: "which words *could* be next to this one, and
    are they listed?" That takes a few look-ups, however long the list is.
  pattern: |
    **Shortest path in a graph whose edges are not given.** When neighbours are defined by a rule,
    compare two costs: testing every other node, and generating the candidates. A hash table makes
    the second cheap.
  walkthrough:
    title: The search, change by change
    input: begin = "cold", end = "warm", words = ["bold", "cord", "word", "card", "ward", "warm"]
    answer: 4
    text: |
      Blank out each letter in turn, and see who else fits the pattern.

      | Changes | Word | Patterns that lead to a new word |
      | :-- | :-- | :-- |
      | 0 | **cold** | `*old` to bold, `co*d` to cord |
      | 1 | bold | None |
      | 1 | **cord** | `*ord` to word, `c*rd` to card |
      | 2 | **word** | `w*rd` to ward |
      | 2 | card | None, as ward is in the queue already |
      | 3 | **ward** | `war*` to warm |
      | 4 | **warm** | |

      No two words were ever compared letter by letter.
  approaches:
    - title: Try every letter
      idea: |
        A word of $L$ letters has $25L$ possible neighbours. Make each one, and look it up in a set
        of the words.

        Take a word out of the set as it joins the queue. One set then says both "listed" and "not
        visited yet". An `end` that is not listed needs no special case, as it is never queued.
      steps:
        - Put the words in a set, without `begin`. Queue `begin`, with the count 0.
        - Take the word at the front. If it is `end`, return its count.
        - >-
          Write each letter in each place. If the result is in the set, take it out, and queue it
          with this count plus one.
        - Go back to step 2. If the queue is empty, return `-1`.
      time: >-
        $O(26 \cdot n \cdot L^2)$ for $n$ words of $L$ letters. Each word makes $26L$ candidates,
        and making and hashing one takes $O(L)$.
      space: $O(n \cdot L)$, for the set and the queue.
      solutions:
        - accepted/letters.py
        - accepted/letters.java
        - accepted/letters.cpp
        - accepted/letters.js
    - title: Group the words by pattern
      idea: |
        Most of those candidates are not words. To skip them, file each word in advance under its
        $L$ patterns: `cold` under `*old`, `c*ld`, `co*d` and `col*`. Two different words share a
        pattern exactly when they are one change apart.

        **Use each bucket once.** The first word to open a bucket has the lowest count of all that
        will, and it queues everything inside. So throw the bucket away. The time then does not
        depend on the size of the alphabet.
      steps:
        - For each word and each place, add the word to the bucket of its pattern.
        - Queue `begin`, with the count 0.
        - Take the word at the front. If it is `end`, return its count.
        - >-
          Empty the bucket of each of its patterns. Each word in it that has no count gets this
          count plus one, and joins the queue.
        - Go back to step 3. If the queue is empty, return `-1`.
      time: >-
        $O(n \cdot L^2)$. There are $nL$ entries in the buckets, each written once and read at most
        once, at a cost of $O(L)$.
      space: $O(n \cdot L^2)$, for up to $nL$ patterns of $L$ letters.
      solutions:
        - accepted/buckets.py
        - accepted/buckets.java
        - accepted/buckets.cpp
        - accepted/buckets.js
  interview:
    - >-
      **Ask what is counted.** "Changes or words? Must the end be in the list? What do I return if
      there is no ladder?" Versions of this problem differ on all three.
    - >-
      **Ask for the sizes.** "How many words, and how long?" With few, very long words, comparing
      pairs is the better way.
    - >-
      **Name the graph.** "Words are nodes, and an edge is one change. All edges cost the same, so I
      use breadth-first search."
    - >-
      **Count the cost of a string.** Making and hashing a word takes $O(L)$, which is why the time
      has $L^2$ in it.
    - >-
      **Offer the search from both ends.** If each word has $b$ new neighbours and the ladder has
      $d$ changes, it visits about $2b^{d/2}$ words, not $b^d$.
  traps:
    - title: Counting words
      input: begin = "cat", end = "cut", words = ["cut"]
      answer: 1
      text: This ladder has two words and one change.
    - title: Accepting an end that is not listed
      input: begin = "cat", end = "cut", words = ["cot"]
      answer: -1
      text: Code that compares a candidate with `end` before it looks in the list answers 1.
    - title: A pattern with no place in it
      input: begin = "eat", end = "ate", words = ["ate"]
      answer: -1
      text: >-
        Dropping one letter leaves `at` from both words, yet they differ in all three places. Keep a
        mark where the letter was.
    - title: Using replace
      input: begin = "aa", end = "ab", words = ["ab"]
      answer: 1
      text: >-
        Replacing `a` by `b` gives `bb`, or `ba` if only the first is replaced. Neither is the word
        that you need. Cut the word at the place instead.
    - title: Only moving towards the end
      input: begin = "aaa", end = "abb", words = ["caa", "cba", "cbb", "abb"]
      answer: 4
      text: >-
        The first letter is right from the start, but the only ladder changes it, and changes it
        back.
  edge_cases:
    - title: An empty list
      input: begin = "a", end = "b", words = []
      answer: -1
      text: No change is allowed at all.
    - title: Words of one letter
      input: begin = "a", end = "c", words = ["b", "c"]
      answer: 1
      text: They all share the pattern `*`.
    - title: The first word is listed
      input: begin = "pig", end = "bag", words = ["pig", "big", "bag"]
      answer: 2
      text: It is its own neighbour in every bucket, and must keep the count 0.
  follow_ups:
    - title: Return a ladder
      problem: message-route
      text: Remember the word from which each word was first reached, and walk back from the end.
    - title: Return every shortest ladder
      text: >-
        Keep all of a word's neighbours on the level before it, and walk back through them depth
        first. There can be exponentially many ladders.
    - title: Search from both ends
      problem: combination-lock
      text: >-
        Changes can be undone, so two searches can meet in the middle. That problem's editorial has
        the code.
  practise_next:
    - title: Moves that differ in cost
      problem: fewest-walls
      text: Some steps are free, and a plain queue is no longer enough.
    - title: A state with two parts
      problem: keys-and-doors
      text: The same cell can be worth visiting again.
