sample/1:
  description: The piece "shortc" covers t as well, but is longer.
  input: s = "shortcuts", t = "sc"
  answer: "cuts"

sample/2:
  description: The piece needs two copies of "a".
  input: s = "alpaca", t = "aac"
  answer: "aca"

sample/3:
  description: There is only one small "r" in s.
  input: s = "River", t = "rr"
  answer: ""

secret/one-letter:
  description: The smallest input.
  hint: The answer may be all of s.
  input: s = "Z", t = "Z"
  answer: "Z"

secret/t-is-longer:
  description: The strip has every kind of letter, but too few.
  hint: What do you return when no piece will do?
  input: s = "no", t = "noon"
  answer: ""

secret/whole-strip:
  description: Only the whole strip covers t.
  hint: Can your code tell an answer as long as s from no answer?
  input: s = "garden", t = "ng"
  answer: "garden"

secret/best-at-the-start:
  description: The first piece that covers t is the shortest.
  hint: A later piece must not replace a shorter one.
  input: s = "upxxuxxxp", t = "pu"
  answer: "up"

secret/best-at-the-end:
  description: Each piece that covers t is shorter than the one before.
  hint: Keep looking after the first piece, right to the last letter.
  input: s = "uxxpxup", t = "pu"
  answer: "up"

secret/spare-copies:
  description: Spare copies of one letter come before the other letter.
  hint: A spare copy of one letter does not make up for another.
  input: s = "eeeexg", t = "eeg"
  answer: "eexg"

secret/both-cases:
  description: The same letters occur as capitals and small.
  hint: A capital cannot stand in for its small letter.
  input: s = "azxxAxZ", t = "AZ"
  answer: "AxZ"

secret/same-answer-twice:
  description: The shortest piece occurs in two places.
  hint: Two pieces may be equally short.
  input: s = "hixxhi", t = "ih"
  answer: "hi"

secret/counts-above-127:
  description: One letter is needed 200 times.
  hint: Are large counts stored and compared as surely as small ones?
  make: ("k" * 230 + "xyx", "y" + "k" * 200)

secret/every-letter:
  description: All 52 letters are needed, many times each.
  hint: Every capital and every small letter needs a count of its own.
  make: untied(random_text(rng, LETTERS, 2000), LETTERS * 5)

secret/rare-letter-last:
  description: The longest strip, on which every covering piece must reach the last letter.
  hint: Do you read on from every start? The right end never has to move back.
  make: ("ab" * (LONGEST // 2 - 1) + "bc", "abc")
  answer: "abbc"

secret/both-longest:
  description: The longest texts, with the same letters in another order.
  hint: There is no time to go through t for each letter of s.
  make: ("a" * 70_000 + "Z" * 30_000, "Z" * 30_000 + "a" * 70_000)

secret/long-window:
  description: A long piece must move along the longest strip.
  hint: Can you tell whether a piece covers t without counting its letters again?
  make: untied(random_text(rng, "abcd", LONGEST), "abc" * 10_000)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "p"
    t = "X"
  answer: |
    ""

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "gagarden"
    t = "ng"
  answer: |
    "garden"

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "Bbzzzzzzzzzzzzzzzzzzzzzzzzzzz"
    t = "Bb"
  answer: |
    "Bb"

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "xYxXYXzxzXzZXxzxXXzYZYZZXyzXyyzXxZYYxXYXXZXzZXYXxq"
    t = "zyyq"
  answer: |
    "yyzXxZYYxXYXXZXzZXYXxq"

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "BAbbBbABbaAAabBAabABbAAabAaAAbBAaABaaabababaAabbBabBBAzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz"
    t = "ABbBAabBBAbbaAAbbbAAbBAaAaabb"
  answer: |
    "bABbAAabAaAAbBAaABaaabababaAabbBabB"

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "abABAbAABBBBbBabaaBBAAAababbaAAAABbaabbABbAbaBBaBBABAABAAbBbabbaaBbBAaAbBABaAABaAAaAaabbBbBBBaabBAbbbBBBbabAAaBaAAabAaBaABAaAbAAabABBaaaAbbabBBq"
    t = "BBAAq"
  answer: |
    "ABBaaaAbbabBBq"

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "AAabAAAaBAbBaBABABBAbabAaBaAbABabaABABbBBBabABaABAaaABaaabbabaBaabBAbabAAaaAAAabbbbAbBaaABAaAaaABbBBBBbaAAaAbBaaBBaABAAbABBabBbBBABaAbabaAbAAABaAAAABAaBbAbabAabABBaaBABAbbaBaAaBaAbaaaaBAABaaaBBaBBAAababbABBABAbBAABABaBBBaaAAbAbBABABAAabBaAAABbAaAbBBABAABaaaaABbBAaAAAbaABbAbBBAbaBBbabAaAbBBbaBababbbBBbaBaBaBbbAAbAbaBBBABbAbABbaaBAbBaBAbBAaBaAbabBBAabBABaBAABaabbbABaaAaABbbBbAabbbbAbaabAbAbAaBAaaaAbAaAq"
    t = "BaaAq"
  answer: |
    "BAaaaAbAaAq"
