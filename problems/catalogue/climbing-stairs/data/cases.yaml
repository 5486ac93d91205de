sample/1:
  description: The ways are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2.
  input: n = 4
  answer: 5

sample/2:
  description: One way has no long stride, five have one, six have two, and one has three.
  input: n = 6
  answer: 13

secret/one-stair:
  description: The smallest input.
  hint: Do your starting values fit the shortest flight?
  input: n = 1
  answer: 1

secret/two-stairs:
  description: The first flight with room for a long stride.
  hint: List the ways for the shortest flights by hand, and compare your starting values.
  input: n = 2
  answer: 2

secret/order-matters:
  description: The first flight on which the same strides come in two orders.
  hint: The same strides in another order are another way.
  input: n = 3
  answer: 3

secret/five-stairs:
  description: An odd flight, which needs at least one short stride.
  hint: Which stairs can the last stride start from?
  input: n = 5
  answer: 8

secret/beyond-32-bit-factorials:
  description: The factorial of n does not fit in 32 bits.
  hint: Factorials overflow long before the answer does. Can you count by adding alone?
  input: n = 13
  answer: 377

secret/beyond-64-bit-factorials:
  description: The factorial of n does not fit in 64 bits.
  hint: Factorials overflow long before the answer does. Can you count by adding alone?
  input: n = 22
  answer: 28657

secret/most-stairs:
  description: The largest input, whose answer only just fits in 32 bits.
  hint: There can be over a billion ways. Count them without walking each one.
  input: n = 45
  answer: 1836311903

secret/longest-even-flight:
  description: The largest even input.
  hint: How often do you work out the count for the same stair?
  input: n = 44
  answer: 1134903170

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 7
  answer: 21

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 29
  answer: 832040

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 23
  answer: 46368

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 34
  answer: 9227465

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 15
  answer: 987

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 37
  answer: 39088169

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 32
  answer: 3524578

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 27
  answer: 317811
