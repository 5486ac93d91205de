sample/1:
  description: This is (8 − 3) × 4.
  input: tokens = ["8", "3", "-", "4", "*"]
  answer: 20

sample/2:
  description: This is 15 ÷ (2 + -6). The exact result is -3.75, and the fraction is dropped.
  input: tokens = ["15", "2", "-6", "+", "/"]
  answer: -3

secret/one-number:
  description: The smallest input, with the smallest number.
  hint: There may be no operator. A token that starts with a minus sign need not be one.
  input: tokens = ["-200"]
  answer: -200

secret/order-of-operands:
  description: A subtraction and a division, whose operands cannot be swapped.
  hint: Which of the two values comes first, the left or the right?
  input: tokens = ["200", "20", "-", "9", "/"]
  answer: 20

secret/negative-divided:
  description: A negative number is divided, with a remainder.
  hint: Rounding towards zero is not always rounding down.
  input: tokens = ["-11", "4", "/"]
  answer: -2

secret/exact-negative:
  description: A negative number is divided, with no remainder.
  hint: A division that comes out exactly needs no correction, whatever its sign.
  input: tokens = ["-12", "4", "/"]
  answer: -3

secret/both-negative:
  description: Both numbers of a division are negative.
  hint: Two negative numbers give a positive quotient. Its fraction is dropped too.
  input: tokens = ["-19", "-5", "/"]
  answer: 3

secret/rounds-to-zero:
  description: The exact quotient lies between -1 and 0.
  hint: A small negative quotient rounds towards zero too.
  input: tokens = ["2", "-9", "/"]
  answer: 0

secret/tiny-quotient:
  description: The exact quotient is less than a millionth.
  hint: A very small number is written with an exponent. Do you drop a fraction by way of text?
  input: tokens = ["3", "200", "200", "*", "200", "*", "/"]
  answer: 0

secret/fraction-dropped-at-once:
  description: A quotient is multiplied again.
  hint: Each division drops its own fraction.
  input: tokens = ["9", "2", "/", "10", "*"]
  answer: 40

secret/zeros:
  description: A number and a result on the way are 0.
  hint: Can your code tell the value 0 from no value, or from an operator?
  input: tokens = ["0", "5", "5", "-", "-", "7", "-"]
  answer: -7

secret/two-halves:
  description: Both operands of the last operator are results.
  hint: More than one result may be waiting to be used.
  input: tokens = ["6", "7", "*", "1", "4", "+", "-"]
  answer: 37

secret/largest-result:
  description: The largest result is reached, and then divided.
  hint: Results need all 32 bits. A single-precision float cannot hold them.
  make: (("128 128 * 128 * 128 * 4 * 1 - 2 * 1 + 3 /").split(),)
  answer: 715827882

secret/smallest-result:
  description: The smallest result is reached, and then divided.
  hint: The smallest 32-bit number has no 32-bit absolute value.
  make: (("-128 128 * 128 * 128 * 8 * 7 /").split(),)
  answer: -306783378

secret/deepest:
  description: The longest expression, with all its numbers before any operator.
  hint: Up to 5,000 values can be waiting at once.
  make: ([str(rng.randint(-LARGEST, LARGEST)) for _ in range(5000)] + rng.choices("+-", k=4999),)

secret/longest-chain:
  description: The longest expression, in which each operator uses the result before it.
  hint: An expression can be 5,000 levels deep on its left side too.
  make: (["200"] + ["200", "+"] * (MOST_NUMBERS - 1),)
  answer: 1000000

secret/hardened/001:
  description: The input with the least size that was found.
  input: tokens = ["2"]
  answer: 2

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["2", "-4", "/"]
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["-94", "137", "-", "25", "152", "-", "*"]
  answer: 29337

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["128", "128", "*", "128", "*", "4", "*", "1", "-", "2", "*", "1", "+", "3", "/"]
  answer: 5592405

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["177", "11", "+", "132", "*", "90", "/", "1", "-", "-2", "/", "65", "*", "145", "/", "28", "*", "-114", "+", "142", "*", "1", "/"]
  answer: -258724

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["17", "18", "-", "-13", "+", "7", "/", "-11", "+", "13", "-", "2", "+", "15", "-", "6", "+", "-8", "-", "16", "-", "-6", "+", "20", "-", "17", "*", "18", "+", "9", "+", "-15", "-", "6", "-", "12", "+", "3", "-", "-19", "+", "-13", "-", "-12", "-", "6", "+"]
  answer: -1082

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["-14", "-5", "1", "-10", "-", "-", "8", "+", "-", "-6", "-18", "11", "-", "-", "15", "18", "-6", "+", "+", "14", "+", "+", "+", "15", "-", "13", "-", "-2", "-13", "-", "3", "-20", "-", "+", "-", "7", "-10", "3", "+", "+", "+", "5", "11", "14", "-", "-7", "-", "/", "*"]
  answer: -4

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: tokens = ["-159", "-33", "+", "-151", "*", "-42", "68", "156", "+", "57", "-", "+", "200", "*", "+", "179", "-26", "200", "74", "41", "+", "-", "-36", "+", "122", "*", "19", "-", "+", "39", "*", "-137", "74", "-", "-128", "-80", "190", "+", "-", "72", "175", "-", "+", "133", "54", "-", "-", "+", "-", "80", "/", "-", "+"]
  answer: 51271
