sample/1:
  description: Cut it into "sun", "flower" and "seed".
  input: s = "sunflowerseed", wordDict = ["sunflow", "sun", "seed", "flower"]
  answer: true

sample/2:
  description: One word is used twice, and the other not at all.
  input: s = "tomtom", wordDict = ["tom", "cat"]
  answer: true

sample/3:
  description: The two words would have to share the letter e.
  input: s = "notebook", wordDict = ["note", "ebook"]
  answer: false

secret/one-letter:
  description: The smallest input.
  hint: The whole message may be one piece.
  input: s = "z", wordDict = ["z"]
  answer: true

secret/word-too-long:
  description: The only word is longer than the message.
  hint: The start of a word is not a word, and a word may not fit at all.
  input: s = "tea", wordDict = ["team"]
  answer: false

secret/longest-misleads:
  description: The longest first word leads nowhere.
  hint: A word that matches may still be the wrong one to cut off.
  input: s = "carpets", wordDict = ["carpet", "car", "pets"]
  answer: true

secret/shortest-misleads:
  description: The shortest first word leads nowhere.
  hint: A word that matches may still be the wrong one to cut off.
  input: s = "seatbelt", wordDict = ["sea", "seat", "belt"]
  answer: true

secret/only-the-middle-length:
  description: Of three first words, only the one of middle length works.
  hint: Keep every place where a cut is possible, not just one.
  input: s = "pantry", wordDict = ["pa", "pan", "pant", "try"]
  answer: true

secret/word-inside-a-word:
  description: Removing one word would join the halves of another.
  hint: The letters of a piece must be side by side in the message itself.
  input: s = "boonat", wordDict = ["on", "boat"]
  answer: false

secret/stray-first-letter:
  description: All but the first letter can be cut into words.
  hint: A word helps only if everything before it can be cut too.
  input: s = "xredhat", wordDict = ["red", "hat"]
  answer: false

secret/stray-last-letter:
  description: All but the last letter can be cut into words.
  hint: No letter may be left over.
  input: s = "redhatr", wordDict = ["red", "hat"]
  answer: false

secret/dead-end-in-the-middle:
  description: Very many cuts from either end all fail at the same letter.
  hint: Many ways of cutting reach the same place. Remember the places that fail, too.
  make: ("a" * 150 + "b" + "a" * 149, ["a" * run for run in range(1, 21)] + ["bb"])
  answer: false

secret/one-narrow-way:
  description: Very many cuts fail, and only a long last word succeeds.
  hint: Work out each place in the message only once.
  make: ("a" * 299 + "b", ["aa", "aaaa", "aaaaaa", "a" * 19 + "b"])
  answer: true

secret/largest-input:
  description: The longest message and the most words, all of the greatest length.
  hint: A piece may have as many as 20 letters.
  make: longest_words(rng)
  answer: true

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "tea"
    wordDict = ["teamm"]
  answer: false

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "a"
    wordDict = ["a", "aa", "aaa"]
  answer: true

secret/hardened/003:
  description: The input with the most runs of line 10 of the reference that was found.
  input: |
    s = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    wordDict = ["a", "aa", "aaa"]
  answer: true

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "aaaa"
    wordDict = ["a", "aa", "aaa", "aaaa", "aaaaa", "aaaaaa", "aaaaaaa", "aaaaaaaa", "aaaaaaaaa", "aaaaaaaaaa", "aaaaaaaaaaa", "aaaaaaaaaaaa", "aaaaaaaaaaaaa", "aaaaaaaaaaaaaa", "aaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaa", "vmrrfjs", "ebw", "eskvbp", "qvzektl", "owbeuhms", "fg", "yqywuy", "lu"]
  answer: true

secret/hardened/005:
  description: The input with the most work for the reference that was found.
  input: |
    s = "aawawwzaaaaaawazaaaaaawawaaaaaaazaaaazwaaaazaaaaaaaaaaaaawawaaaaawawaawaazaawaawaaazazaaawaawaaawaaaawzaaaaaawawaaaaaazaazaazaaaawazaaaaaaaaaaaaaaawaaaaawwaaaaazwaaaaaaaaaaaaaawaawaaaaaaaazwaawaaaaaaaaaaaaaaaawaaaaawaaaawaaaaaaaaaaazwwaaaaawaaaawaawaaaaaaaaaaaaazwazaawaaaaaaaaaawaaaawawaaaawaawaaawa"
    wordDict = ["a", "aa", "aaa", "aaaa", "aaaaa", "aaaaaa", "zzzzzzz", "zzzzzzzz", "zzzzzzzzz", "zzzzzzzzzz", "zzzzzzzzzzz", "zzzzzzzzzzzz", "zzzzzzzzzzzzz", "zzzzzzzzzzzzzz", "zzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzaazzzz"]
  answer: false
