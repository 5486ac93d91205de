sample/1:
  description: No other word has the letters of "mole", so it is a group by itself.
  input: strs = ["lemon", "stop", "mole", "pots", "melon", "spot"]
  answer: [["lemon", "melon"], ["stop", "pots", "spot"], ["mole"]]

sample/2:
  description: It matters how often a letter occurs. The word that is listed twice is kept twice.
  input: strs = ["no", "noon", "on", "no"]
  answer: [["no", "on", "no"], ["noon"]]

secret/one-empty-word:
  description: The smallest input.
  hint: A word may have no letters. It still needs a group.
  input: strs = [""]
  answer: [[""]]

secret/empty-words:
  description: Empty words among others.
  hint: Words with no letters are anagrams of each other, and of nothing else.
  input: strs = ["", "a", "", "z"]
  answer: [["", ""], ["a"], ["z"]]

secret/same-letters-other-counts:
  description: Words of one length and the same letters, in different numbers.
  hint: The same length and the same set of letters do not make an anagram.
  input: strs = ["deed", "eddd", "eeed", "dede"]
  answer: [["deed", "dede"], ["eddd"], ["eeed"]]

secret/same-sum:
  description: Different words whose character codes have the same sum.
  hint: Can two words that are not anagrams get the same key?
  input: strs = ["ad", "bc", "da", "cb"]
  answer: [["ad", "da"], ["bc", "cb"]]

secret/same-product:
  description: The letters' places in the alphabet have the same sum and the same product.
  hint: Can two words that are not anagrams get the same key?
  input: strs = ["aff", "bbi", "faf"]
  answer: [["aff", "faf"], ["bbi"]]

secret/two-digit-counts:
  description: The counts 1 and 11 run together as 11 and 1 do.
  hint: A letter may occur ten times or more. Does your key still show where each count ends?
  input: strs = ["abbbbbbbbbbb", "aaaaaaaaaaab"]
  answer: [["abbbbbbbbbbb"], ["aaaaaaaaaaab"]]

secret/every-letter:
  description: Each letter alone, and the whole alphabet in both directions.
  hint: Every letter from a to z needs a place of its own in your key.
  make: ([*LETTERS, LETTERS, LETTERS[::-1]],)

secret/long-runs:
  description: Words that are nearly all one letter, which overflow a key that is a single number.
  hint: A word has up to 100 letters. A product or a packed number for it does not fit in 64 bits.
  make: ([x * (LONGEST_WORD - 1) + y for x in LETTERS for y in "abz"],)

secret/every-count:
  description: One letter, in every number from 0 to 100.
  hint: Words of different lengths are never anagrams.
  make: (["q" * count for count in range(LONGEST_WORD + 1)],)

secret/one-group:
  description: The most words, all in one group.
  hint: Add a word to its group without copying the group.
  make: ([shuffled(rng, "planets") for _ in range(MOST_WORDS)],)

secret/no-anagrams:
  description: The most words, all of the greatest length, and each a group by itself.
  hint: There can be 10,000 groups. Find a word's group without looking at the others.
  make: ([random_word(rng, LONGEST_WORD) for _ in range(MOST_WORDS)],)
