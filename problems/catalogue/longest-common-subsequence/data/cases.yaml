sample/1:
  description: Both "plat" and "plae" are subsequences of the two words.
  input: text1 = "planet", text2 = "plate"
  answer: 4

sample/2:
  description: The words have the same letters, but at most two in the same order, such as "te".
  input: text1 = "stone", text2 = "notes"
  answer: 2

sample/3:
  description: They share no letter.
  input: text1 = "fig", text2 = "plum"
  answer: 0

secret/one-equal-letter:
  description: The smallest input with a match.
  hint: Are the first and the last letters compared too?
  input: text1 = "z", text2 = "z"
  answer: 1

secret/one-different-letter:
  description: The smallest input with no match.
  hint: The strings may have nothing in common.
  input: text1 = "a", text2 = "z"
  answer: 0

secret/repeats-in-the-first:
  description: One letter of the second string matches several of the first.
  hint: Each letter can be matched only once.
  input: text1 = "banana", text2 = "a"
  answer: 1

secret/repeats-in-the-second:
  description: The letters of the first string match several of the second.
  hint: After a match, neither of its two letters can be used again.
  input: text1 = "so", text2 = "ssooo"
  answer: 2

secret/gaps-in-both:
  description: The shared letters are not neighbours in either string.
  hint: Letters may be skipped in both strings.
  input: text1 = "axbxxc", text2 = "yayybyc"
  answer: 3

secret/first-match-misleads:
  description: In either string, the first letter's match lies at the other's end.
  hint: A letter that has a match may still be best left out.
  input: text1 = "xabcy", text2 = "yabcx"
  answer: 3

secret/reversed:
  description: The same letters in opposite orders.
  hint: The shared letters must come in the same order in both strings.
  input: text1 = "drawer", text2 = "reward"
  answer: 3

secret/very-different-lengths:
  description: A short string against one of the greatest length.
  hint: Check which length belongs to which side of your table.
  make: ("zaz", "a" * 998 + "zz")
  answer: 2

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "r"
    text2 = "z"
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "planet"
    text2 = "planet"
  answer: 6

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "wwwwwwwwwwww"
    text2 = "reward"
  answer: 1

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "meqlsrgomtemqebjg"
    text2 = "drlelsgotemebjgdrl"
  answer: 12

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "qxehnhxovkmvnxeccslcmtxzekbcfnwri"
    text2 = "gobbasqxenhxovkmvnxecclcmtxzekbcf"
  answer: 27

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    text1 = "cvrxehuostqzmqzatuetkgjrjoytwwzlamz"
    text2 = "gdxqpfbxuyrnulmcdtnsucxftquivxauuqc"
  answer: 7

secret/nothing-shared:
  description: The longest strings, with no letter in common.
  hint: Work out each pair of positions once. Can you tell a stored 0 from an unknown result?
  make: (random_text(rng, LONGEST, LETTERS[:13]), random_text(rng, LONGEST, LETTERS[13:]))
  answer: 0

secret/largest-random:
  description: The longest strings, with many matches to choose from.
  hint: There are a million pairs of positions. Spend little on each, and copy no strings.
  make: (random_text(rng, LONGEST, "acgt"), random_text(rng, LONGEST, "acgt"))

secret/longest-answer:
  description: The longest strings, which are equal.
  hint: The answer can be as long as the strings.
  make: (random_text(rng, LONGEST),) * 2
  answer: 1000
