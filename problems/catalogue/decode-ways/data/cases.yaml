sample/1:
  description: The four are AGAD (1, 7, 1, 4), QAD (17, 1, 4), AGN (1, 7, 14) and QN (17, 14).
  input: s = "1714"
  answer: 4

sample/2:
  description: The 0 can only be part of 10, which leaves BJE (2, 10, 5).
  input: s = "2105"
  answer: 1

sample/3:
  description: None of 30, 0 and 05 stands for a letter.
  input: s = "305"
  answer: 0

secret/one-digit:
  description: One digit that is a letter.
  hint: There may be no pair of digits to look at.
  input: s = "9"
  answer: 1

secret/only-zero:
  description: One digit that is no letter.
  hint: Not every digit stands for a letter by itself.
  input: s = "0"
  answer: 0

secret/leading-zero:
  description: A zero before digits that could be read.
  hint: A letter's number never starts with 0.
  input: s = "012"
  answer: 0

secret/tens:
  description: Both letters whose numbers end in 0.
  hint: A zero needs the digit before it, which then cannot join another.
  input: s = "110220"
  answer: 1

secret/two-zeros:
  description: A zero that follows another.
  hint: Every zero needs a 1 or a 2 just before it.
  input: s = "2001"
  answer: 0

secret/last-letter:
  description: The largest pair that is a letter.
  hint: Check both ends of the range of pairs that are letters.
  input: s = "26"
  answer: 2

secret/past-the-alphabet:
  description: The pairs just beyond the last letter.
  hint: Check both ends of the range of pairs that are letters.
  input: s = "272829"
  answer: 1

secret/late-teens:
  description: Pairs that are letters, though their second digit is above 6.
  hint: Judge a pair by its value, not by each digit alone.
  input: s = "171819"
  answer: 8

secret/huge-answer:
  description: The most digits, with an answer that only just fits in 32 bits.
  hint: There can be over a billion readings. Count them without making each one.
  make: ("1" * 44 + "3" * 56,)
  answer: 1836311903

secret/late-dead-end:
  description: Very many readings, which all fail at the last digit.
  hint: If you store results, store those that are 0 too.
  make: ("21" * 21 + "5" * 57 + "0",)
  answer: 0

secret/hardened/001:
  description: 'Kills the mutant at line 7: `10` becomes `9`.'
  input: s = "09"
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "10"
  answer: 1

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "25202"
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "222222222222"
  answer: 233

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "2612110291020272"
  answer: 6

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "2215132422071224894161115151"
  answer: 2000

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "211618184181311515142413146118"
  answer: 23040

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "7221712221717121722271227271222171727121217777777777777"
  answer: 1977300

secret/hardened/009:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "333321313333233333331233133333133332331231121231333333332310333313113333331323313333313333311133133"
  answer: 43130880
