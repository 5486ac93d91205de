sample/1:
  description: The one move down can be made in any of the four columns.
  input: m = 2, n = 4
  answer: 4

sample/2:
  description: With R for right and D for down, they are RRDD, RDRD, RDDR, DRRD, DRDR and DDRR.
  input: m = 3, n = 3
  answer: 6

secret/one-square:
  description: The smallest board.
  hint: A path may have no moves.
  input: m = 1, n = 1
  answer: 1

secret/one-row:
  description: The longest single row.
  hint: The board may leave no choice at all.
  input: m = 1, n = 100
  answer: 1

secret/one-column:
  description: The longest single column.
  hint: The board may leave no choice at all.
  input: m = 100, n = 1
  answer: 1

secret/two-by-two:
  description: The smallest board with a choice.
  hint: The sizes count squares. How many moves cross a row?
  input: m = 2, n = 2
  answer: 2

secret/tall:
  description: More rows than columns.
  hint: Check which size counts the rows, and which the columns.
  input: m = 5, n = 3
  answer: 15

secret/long-and-thin:
  description: A small answer, from factorials that are huge.
  hint: Factorials overflow long before the answer does.
  input: m = 2, n = 100
  answer: 100

secret/longest-and-widest:
  description: The longest board, with as many rows as the answer allows.
  hint: There can be over a billion paths. Count them without walking each, and without overflow.
  input: m = 7, n = 100
  answer: 1609344100

secret/largest-square:
  description: The largest square board.
  hint: Many paths pass through the same square. Does every value on the way fit your type?
  input: m = 17, n = 17
  answer: 601080390

secret/nearly-square:
  description: One row more than the largest square board.
  hint: The answer fits in 32 bits, but a product on the way to it may not.
  input: m = 18, n = 17
  answer: 1166803110

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 3
    n = 8
  answer: 36

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 8
    n = 5
  answer: 330

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 67
    n = 6
  answer: 13019909

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 20
    n = 8
  answer: 657800

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 13
    n = 7
  answer: 18564

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 12
    n = 12
  answer: 705432

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 11
    n = 15
  answer: 1961256

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    m = 16
    n = 17
  answer: 300540195
