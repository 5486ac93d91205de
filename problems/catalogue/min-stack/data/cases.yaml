sample/1:
  description: The smallest is 2 for as long as that is in the stack. Then it is 6 again.
  input: |
    MinStack()
    push(6)
    push(2)
    push(9)
    top()
    getMin()
    pop()
    pop()
    getMin()
  answer: [null, null, null, null, 9, 2, null, null, 6]

sample/2:
  description: One copy of -4 is removed, and the other stays.
  input: |
    MinStack()
    push(-4)
    push(-4)
    pop()
    getMin()
  answer: [null, null, null, null, -4]

secret/one-number:
  description: One number is read several times.
  hint: Reading a number must not remove it.
  input: MinStack(), push(7), getMin(), top(), getMin(), top()
  answer: [null, null, 7, 7, 7, 7]

secret/emptied-and-refilled:
  description: The stack is emptied, and then given a larger number.
  hint: Does an emptied stack remember anything?
  input: MinStack(), push(1), pop(), push(8), getMin()
  answer: [null, null, null, null, 8]

secret/falling:
  description: Each number is a new minimum, and each is removed in turn.
  hint: You may need to go back through many earlier minimums.
  input: MinStack(), push(9), push(5), push(3), getMin(), pop(), getMin(), pop(), getMin()
  answer: [null, null, null, null, 3, null, 5, null, 9]

secret/larger-one-leaves:
  description: The number that is removed is not the smallest.
  hint: Not every `pop` changes the minimum.
  input: MinStack(), push(5), push(3), push(4), pop(), getMin(), top()
  answer: [null, null, null, null, null, 3, 3]

secret/minimum-twice:
  description: The smallest number is there twice, with another between.
  hint: When the smallest number leaves, an equal one may remain.
  input: MinStack(), push(8), push(2), push(5), push(2), pop(), getMin(), pop(), pop(), getMin()
  answer: [null, null, null, null, null, null, 2, null, null, 8]

secret/zero:
  description: The smallest number is 0.
  hint: Can your code tell a minimum of 0 from no minimum?
  input: MinStack(), push(0), push(3), getMin(), pop(), top()
  answer: [null, null, null, 0, null, 0]

secret/falls-to-zero:
  description: The minimum falls to 0, and larger numbers follow.
  hint: A minimum of 0 must last like any other.
  input: MinStack(), push(4), push(0), push(6), push(2), getMin(), pop(), getMin()
  answer: [null, null, null, null, null, 0, null, 0]

secret/back-to-zero:
  description: Removing a negative number makes 0 the minimum again.
  hint: A minimum that comes back must still count at the next `push`.
  input: MinStack(), push(0), push(-5), pop(), push(1), getMin()
  answer: [null, null, null, null, null, 0]

secret/larger-values:
  description: The numbers lie outside the range that Java keeps one object for.
  hint: Do you compare numbers by their values, however large they are?
  input: MinStack(), push(900), push(700), pop(), getMin()
  answer: [null, null, null, null, 900]

secret/largest-value:
  description: The only number is the largest that there can be.
  hint: No value is free to stand for an empty stack.
  input: MinStack(), push(2147483647), push(2147483647), pop(), getMin(), top()
  answer: [null, null, null, null, 2147483647, 2147483647]

secret/largest-then-smallest:
  description: The smallest value lies on the largest.
  hint: The difference of two values may not fit in 32 bits.
  input: MinStack(), push(2147483647), push(-2147483648), top(), getMin(), pop(), getMin()
  answer: [null, null, null, -2147483648, -2147483648, null, 2147483647]

secret/smallest-then-largest:
  description: The largest value lies on the smallest.
  hint: The difference of two values may not fit in 32 bits.
  input: MinStack(), push(-2147483648), push(2147483647), top(), getMin(), pop(), getMin()
  answer: [null, null, null, 2147483647, -2147483648, null, -2147483648]

secret/deepest:
  description: Nearly all of the most calls are pushes.
  hint: The stack can hold almost 30,000 numbers.
  make: calls_of(1, *rng.choices(range(2, 10), k=MOST_CALLS - 3), "top", "getMin")

secret/asked-again-and-again:
  description: Half of the calls fill the stack, and the rest ask for its minimum.
  hint: There is no time to search the stack for each answer.
  make: calls_of(*rng.choices(range(1, 1000), k=MOST_CALLS // 2), *["getMin"] * (MOST_CALLS // 2))

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(7)
    getMin()
  answer: [null,null,7]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(-1832629887)
    pop()
    push(3)
    push(4)
    getMin()
    top()
  answer: [null,null,null,null,null,3,4]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(5)
    push(3)
    push(4)
    getMin()
    push(4)
    pop()
    getMin()
    top()
    top()
  answer: [null,null,null,null,3,null,null,3,4,4]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(0)
    push(-1)
    getMin()
    getMin()
    push(-1)
    pop()
    push(2147483647)
    getMin()
    push(-1)
    getMin()
    pop()
    getMin()
  answer: [null,null,null,-1,-1,null,null,null,-1,null,-1,null,-1]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(500)
    push(502)
    push(501)
    push(502)
    push(500)
    push(502)
    push(501)
    push(502)
    push(501)
    pop()
    push(500)
    pop()
    pop()
    getMin()
    getMin()
    pop()
    getMin()
  answer: [null,null,null,null,null,null,null,null,null,null,null,null,null,null,500,500,null,500]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(-3)
    push(-1)
    push(3)
    push(1)
    pop()
    push(3)
    pop()
    top()
    top()
    top()
    getMin()
    getMin()
    push(3)
    push(-1)
    getMin()
    push(-2)
    push(3)
    top()
    push(1)
    getMin()
    getMin()
    push(-2)
    push(-3)
    push(-2)
    push(-2)
    getMin()
    getMin()
    pop()
    pop()
    getMin()
    getMin()
    getMin()
    pop()
    pop()
    getMin()
  answer: [null,null,null,null,null,null,null,null,3,3,3,-3,-3,null,null,-3,null,null,3,null,-3,-3,null,null,null,null,-3,-3,null,null,-3,-3,-3,null,null,-3]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    MinStack()
    push(0)
    push(-1)
    push(-1)
    push(1)
    push(1)
    push(2)
    push(-3)
    push(3)
    push(1)
    push(-1)
    push(0)
    push(-3)
    push(2)
    push(3)
    push(-3)
    push(3)
    push(-2)
    push(-3)
    push(3)
    push(0)
    push(-3)
    push(3)
    push(-3)
    push(2)
    push(1)
    push(-1)
    top()
    push(-2)
    getMin()
    push(0)
    push(-1)
    top()
    getMin()
    getMin()
    top()
    pop()
    getMin()
    getMin()
    getMin()
    pop()
    getMin()
    pop()
    pop()
    pop()
    getMin()
    pop()
    pop()
    getMin()
    getMin()
    getMin()
  answer: [null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,-1,null,-3,null,null,-1,-3,-3,-1,null,-3,-3,-3,null,-3,null,null,null,-3,null,null,-3,-3,-3]
