title: "Matrices and bits: work out the positions"
summary: >-
  Find the formula for where a cell goes, and learn the few operations on bits that interviews
  use.
minutes: 7
text: |
  These problems need little searching. They ask for care with positions: of cells in a grid, or of bits in a number. Work a small case on paper, find the rule, and only then write the loop.

  ## When to think of it

  - A grid must be **turned, mirrored or read in an odd order**, often in place.
  - The statement speaks of **binary**, or of powers of two.
  - Values **cancel in pairs**, or you need a small set that fits in one number.

  ## The template for a matrix

  Ask where the cell in row `r` and column `c` goes. A harder move is often two of these in turn.

  | Move | The cell goes to |
  | :-- | :-- |
  | Mirror left and right | `r`, `columns - 1 - c` |
  | Mirror top and bottom | `rows - 1 - r`, `c` |
  | Transpose | `c`, `r` |
  | Lay the rows end to end | `r * columns + c` |

  Cells on one rising diagonal share `r + c`, and those on a falling one share `r - c`. So this reads a grid by its rising diagonals.

  ```python
  def diagonals(grid):
      rows, columns = len(grid), len(grid[0])
      found = [[] for _ in range(rows + columns - 1)]
      for r in range(rows):
          for c in range(columns):
              found[r + c].append(grid[r][c])
      return found
  ```

  For `[[1, 2, 3], [4, 5, 6]]`, it gives `[[1], [2, 4], [3, 5], [6]]`.

  ## The template for bits

  | Expression | Gives |
  | :-- | :-- |
  | `(x >> i) & 1` | Bit `i` of `x` |
  | `x ^ (1 << i)` | `x` with bit `i` flipped |
  | `x ^ y` | A 1 wherever the two differ |
  | `x & (x - 1)` | `x` without its lowest 1 |

  This counts the bits in which two numbers differ. Neither may be negative.

  ```python
  def bits_apart(a, b):
      differing, count = a ^ b, 0
      while differing:
          differing &= differing - 1
          count += 1
      return count
  ```

  ## An example

  In binary, 25 is `11001` and 15 is `01111`. They differ in `10110`.

  | `differing` | Less 1 | Both have |
  | :-: | :-: | :-: |
  | `10110` | `10101` | `10100` |
  | `10100` | `10011` | `10000` |
  | `10000` | `01111` | `00000` |

  Subtracting 1 flips the lowest 1 and all the zeros after it, so `&` clears just that bit. Three turns mean that 3 bits differ.

  ## The usual mistakes

  - **Testing only on squares.** Try one row, one column, and two rows of three.
  - **Overwriting a cell that you still need.** In place, swap cells, and swap each pair only once.
  - **Leaving out brackets.** `1 << n - 1` means `1 << (n - 1)`. In C++, `x & 1 == 0` compares first.
  - **Negative numbers in Python.** Its integers have no fixed width, so a loop that clears or shifts their bits never reaches 0. Mask with `& 0xFFFFFFFF` first.

  ::: question one-bit
  For which positive numbers is `x & (x - 1)` equal to 0?

  - [ ] The even numbers
    6 is `110`. Without its lowest 1 it is `100`, which is 4. The test for even is `(x & 1) == 0`.
  - [x] The powers of two
    Clearing the lowest 1 leaves nothing only if it was the only 1.
  - [ ] Only 1
    It holds for 1, but also for 8: `1000` and `0111` have no bit in common.
  :::
