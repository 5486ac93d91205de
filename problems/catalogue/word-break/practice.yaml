slug: word-break
difficulty: medium
topics: [Dynamic programming, String, Hash table]
link: {title: LeetCode 139, url: "https://leetcode.com/problems/word-break/"}
also_called: [String Segmentation, Split a String into Dictionary Words]
signature:
  name: wordBreak
  parameters:
    - {name: s, type: string}
    - {name: wordDict, type: List<string>}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  longest-match:
    solutions: [wrong_answer/longest_match.py]
    explanation: >-
      You always cut off the longest word that matches, and never go back. A shorter one may be the
      only way on. Keep track of every place where a cut is possible.
  shortest-match:
    solutions: [wrong_answer/shortest_match.py]
    explanation: >-
      You cut as soon as the letters form a word, and never go back. That word may be only the start
      of the one that is needed. Keep track of every place where a cut is possible.
  deletes-words:
    solutions: [wrong_answer/deletes_words.py]
    explanation: >-
      You delete each word wherever it occurs. That can take letters which another word needs, or
      join letters that were not side by side. Leave the message whole, and work with positions.
  tries-every-cut:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time explodes when many ways of cutting fail late, as it does when a search explores the
      same rest of the message again and again. Store the result for each position, even `false`.
hints:
  - >-
    Several words may match at the start, and you cannot tell which is right. After a cut, does it
    matter which words came before it?
  - >-
    Only the position of the cut matters, and there are few positions. For each, ask whether the
    letters before it can be cut into words.
  - >-
    They can if some known word ends there, and the letters before that word can be cut too. Start
    with the empty prefix, which can.
editorial:
  insight: |
    **Only the position of a cut matters, not how you got there.** A prefix can be cut into words if
    it ends in a known word, and the prefix before that word can be cut too.
  pattern: |
    **Split by the last piece.** To cut a sequence into valid pieces, keep an answer for each
    prefix, and try every place where its last piece could start.
  walkthrough:
    title: Every prefix in turn
    input: s = "carpets", wordDict = ["car", "carpet", "pets", "arp"]
    answer: true
    text: |
      The empty prefix can be cut. Prefixes that end in no known word cannot, and are left out here.

      | Prefix | Last word | Before it | Can be cut |
      | :-- | :-- | :-- | :-- |
      | car | car | nothing | Yes |
      | carp | arp | c, which cannot be cut | No |
      | carpet | carpet | nothing | Yes |
      | carpets | pets | car, which can | Yes |
  approaches:
    - title: Try every cut
      idea: |
        Backtrack over the first word. With the words `a` and `aa`, a long run of `a` before a `b`
        has very many cuts, and every one fails at the end.
      steps:
        - If nothing is left, succeed.
        - Otherwise cut off each word that matches, and try the rest.
      time: Up to $2^n$ calls for $n$ letters, each of which tries every word.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A table of prefixes
      idea: |
        Settle each prefix once. Its last piece is no longer than the longest word, so only a few
        starts need trying.
      steps:
        - Put the words in a hash set, and mark the empty prefix.
        - For each end, look for a marked start such that the letters between them are a word.
        - Mark the end if there is one. Return whether the whole message is marked.
      time: >-
        $O(nk^2 + wk)$, for $w$ words of up to $k$ letters. Each of $nk$ pieces takes $O(k)$ to
        hash.
      space: $O(n + wk)$, for the table and the set.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May a word be used again? How long can a word be?"
    - >-
      **Count the hashing.** "Looking up a piece costs its length, so I try only lengths that a
      word can have."
  traps:
    - title: The first match
      input: s = "season", wordDict = ["sea", "seas", "on"]
      answer: true
      text: >-
        After `sea`, the rest cannot be cut. The walkthrough shows that the longest match can fail
        too.
    - title: Deleting words
      input: s = "abba", wordDict = ["bb", "aa"]
      answer: false
      text: Deleting `bb` leaves `aa`, but those two letters were never side by side.
  edge_cases:
    - title: A word that does not fit
      input: s = "in", wordDict = ["inn"]
      answer: false
      text: Take care that no start lies before the message, and no end beyond it.
  follow_ups:
    - title: Very long words
      text: >-
        Put the words in a trie, and walk it from each marked start. The table then takes $O(nk)$.
  practise_next:
    - title: Count the cuts
      problem: decode-ways
      text: The same table of prefixes, with a count in place of yes or no.
