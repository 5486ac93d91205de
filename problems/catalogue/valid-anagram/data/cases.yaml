sample/1:
  description: Both have one each of d, u, s, t and y.
  input: s = "dusty", t = "study"
  answer: true

sample/2:
  description: The tiles of "peep" have one e too many, and one p too few.
  input: s = "peep", t = "pepp"
  answer: false

sample/3:
  description: The tile e is left over.
  input: s = "stone", t = "tons"
  answer: false

secret/one-letter:
  description: The shortest words, and equal.
  hint: A word is an anagram of itself.
  input: s = "z", t = "z"
  answer: true

secret/one-letter-differs:
  description: The shortest words, from the two ends of the alphabet.
  hint: Equal lengths are not enough.
  input: s = "a", t = "z"
  answer: false

secret/second-is-longer:
  description: The second word is the first and one more letter.
  hint: Every tile may find a place, and the other word may still be unfinished.
  input: s = "plan", t = "plant"
  answer: false

secret/second-repeats-a-letter:
  description: The second word is the first with one letter repeated.
  hint: Each tile can be used only once.
  input: s = "later", t = "latter"
  answer: false

secret/first-is-longer:
  description: The first word is the second with one letter repeated.
  hint: No tile may be left over.
  input: s = "hoop", t = "hop"
  answer: false

secret/same-sum:
  description: Different letters whose codes have the same sum.
  hint: Can two words that are not anagrams give the same total?
  input: s = "eh", t = "fg"
  answer: false

secret/same-sum-and-product:
  description: The letters' places in the alphabet have the same sum and the same product.
  hint: Can two words that are not anagrams give the same total?
  input: s = "aff", t = "bbi"
  answer: false

secret/several-totals-agree:
  description: The codes have the same sum, the same sum of squares and the same exclusive or.
  hint: Squaring the codes, or keeping a second total, still forgets which letters there were.
  input: s = "aaeeff", t = "bbccgg"
  answer: false

secret/pairs-cancel:
  description: Every letter occurs an even number of times.
  hint: A pair of equal letters within one word must not cancel out.
  input: s = "mmkk", t = "kkxx"
  answer: false

secret/counts-change-places:
  description: The same letters and the same counts, but paired differently.
  hint: Each count must stay with its own letter.
  input: s = "yyyzz", t = "yyzzz"
  answer: false

secret/every-letter:
  description: The alphabet in both directions.
  hint: Every letter from a to z needs a count of its own.
  make: (LETTERS, LETTERS[::-1])
  answer: true

secret/counts-wrap:
  description: The counts differ by 256, which a byte takes for 0.
  hint: One letter can occur thousands of times. Is your counter wide enough?
  make: ("a" * 257 + "b", "a" + "b" * 257)
  answer: false

secret/longest-opposite:
  description: The longest words, with each letter as far from its match as can be.
  hint: Searching the other word afresh for each letter is too slow.
  make: ("a" * 25_000 + "z" * 25_000, "z" * 25_000 + "a" * 25_000)
  answer: true

secret/longest-near-miss:
  description: The longest words, which differ in only one letter.
  hint: One letter among thousands decides it, so the comparison must be exact.
  make: (LETTERS * 1923 + "yz", shuffled(rng, LETTERS * 1923 + "yy"))
  answer: false

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "y"
    t = "y"
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "fguv"
    t = "vuf"
  answer: false

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "iisagiaj"
    t = "jgsaiiaj"
  answer: false

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "vvvwwwww"
    t = "wwwwwwvv"
  answer: false

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "oquoquwtwqqerwtwqqer"
    t = "tqowqwquqr"
  answer: false

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "oquwtwqqeroquwtwqqe"
    t = "llllqlqlqlqlqlwquqr"
  answer: false

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "eeeeiiiilliileeeirjihgfed"
    t = "zyxwvutsrqponmlkjihgfejcbazyxwvutsrqponmlkjihgfejcba"
  answer: false
