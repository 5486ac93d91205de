sample/1:
  description: Jump from stone 0 to stone 2, and from there to stone 5.
  input: nums = [3, 0, 3, 0, 0, 1]
  answer: true

sample/2:
  description: Every route stops on stone 3, so the long jump from stone 4 is of no use.
  input: nums = [1, 2, 1, 0, 6, 2]
  answer: false

secret/one-stone:
  description: The smallest input.
  hint: The frog may not need to jump at all.
  input: nums = [0]
  answer: true

secret/stuck-at-the-start:
  description: The first stone allows no jump.
  hint: A stone helps only if the frog can get to it.
  input: nums = [0, 5, 1]
  answer: false

secret/zero-at-the-end:
  description: The frog lands exactly on a last stone that holds 0.
  hint: Does the number on the last stone matter?
  input: nums = [1, 1, 0]
  answer: true

secret/one-short:
  description: The frog gets to the last stone but one.
  hint: Check how far the frog must get, to the stone.
  input: nums = [2, 0, 0, 1]
  answer: false

secret/just-clears-zeros:
  description: One jump just clears a run of zeros.
  hint: The frog can jump over a stone that it could not leave.
  input: nums = [4, 0, 0, 0, 1, 0]
  answer: true

secret/shorter-is-better:
  description: The longest first jump leads to a dead end.
  hint: A shorter jump may land on a better stone.
  input: nums = [2, 4, 1, 0, 0, 0]
  answer: true

secret/largest-number-misleads:
  description: The largest number in range is not the one that reaches furthest.
  hint: How far a stone takes you depends on where it lies, as well as on its number.
  input: nums = [4, 2, 0, 0, 1, 0]
  answer: true

secret/second-gap:
  description: The first zero can be passed, but a later one cannot.
  hint: Getting past one obstacle does not settle the answer.
  input: nums = [2, 0, 1, 0, 3, 0]
  answer: false

secret/longest-jump:
  description: The largest number, in a short row.
  hint: A stone may allow a jump far beyond the end of the row.
  input: nums = [100000, 0, 0]
  answer: true

secret/single-steps:
  description: The most stones, each of which must be visited.
  hint: A route can be 9,999 jumps long.
  make: ([1] * MOST_STONES,)
  answer: true

secret/long-dead-end:
  description: The most stones, with every jump possible except onto the last.
  hint: Do you need to try each jump from a stone, or only to know how far they go?
  make: ([*range(MOST_STONES - 2, -1, -1), 0],)
  answer: false

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [61433]
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [1, 2, 1, 2, 1, 2, 1, 2]
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [2, 61435, 61435, 61435, 61435, 61435, 2, 61435, 61435, 61435, 61435, 25, 61435, 61435, 61435, 25, 2, 25, 61435, 25, 61435, 25, 61435, 61435, 61435, 61435]
  answer: true

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [75, 74, 74, 72, 72, 70, 69, 69, 68, 66, 65, 65, 64, 62, 62, 61, 60, 58, 57, 57, 56, 54, 54, 52, 51, 50, 50, 49, 47, 47, 46, 45, 44, 43, 41, 40, 40, 39, 37, 37, 35, 35, 34, 33, 31, 30, 30, 28, 28, 27, 26, 25, 23, 22, 22, 21, 20, 19, 18, 16, 16, 15, 13, 12, 12, 11, 10, 9, 7, 6, 5, 5, 4, 3, 2, 1, 0]
  answer: true

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [37063, 37061, 37060, 37059, 37059, 37057, 37062, 37060, 37059, 37058, 37058, 37056, 37056, 37055, 37053, 37053, 37052, 37137, 37042, 37048, 37048, 37046, 24, 24, 24, 37043, 37041, 37041, 37039, 37039, 37039, 37057, 37056, 37054, 37054, 37053, 37138, 37043, 37049, 37049, 37047, 25, 25, 25, 37044, 37042, 37042, 37040, 37040, 37040]
  answer: true

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56]
  answer: true
