sample/1:
  description: Wire the first pin to the second and the third, and the third to the fourth.
  input: points = [[0, 0], [1, 3], [4, 0], [5, 1]]
  answer: 10

sample/2:
  description: Every wire has the length 2, and three are needed. Wires cannot meet in the middle.
  input: points = [[-1, 0], [1, 0], [0, -1], [0, 1]]
  answer: 6

secret/one-pin:
  description: The fewest pins.
  hint: A single pin needs no wire.
  input: points = [[7, -7]]
  answer: 0

secret/opposite-corners:
  description: The longest possible wire.
  hint: Is your "infinity" longer than any wire can be?
  input: points = [[-1000000, 1000000], [1000000, -1000000]]
  answer: 4000000

secret/signs-cancel:
  description: One coordinate rises by as much as the other falls.
  hint: Take the absolute value of each difference by itself.
  input: points = [[-2, 3], [1, 0]]
  answer: 6

secret/two-pairs:
  description: Each pin has a close partner, and the pairs are far apart.
  hint: Every pin may have a wire, and the board still be in separate pieces.
  input: points = [[0, 0], [10, 0], [1, 0], [11, 0]]
  answer: 11

secret/star:
  description: The best wiring has four wires at one pin.
  hint: The wires need not form a single line. The next may leave any connected pin.
  input: points = [[5, 0], [0, 0], [-5, 0], [0, 5], [0, -5]]
  answer: 20

secret/short-ring:
  description: The shortest wires form a ring, and one pin is far away.
  hint: A wire between pins that are already connected is wasted, however short it is.
  input: points = [[0, 0], [0, 1], [1, 0], [1, 1], [9, 9]]
  answer: 19

secret/text-order:
  description: Lengths that sort differently as text.
  hint: If you sort the wires, are their lengths compared as numbers?
  input: points = [[0, 0], [9, 0], [11, 0], [111, 0]]
  answer: 111

secret/not-neighbours-by-x:
  description: Two rows of pins that alternate from left to right.
  hint: The nearest pin need not be next in any sorted order.
  input: points = [[0, 0], [1, 50], [2, 0], [3, 50], [4, 0], [5, 50]]
  answer: 59

secret/lattice:
  description: The most pins, evenly spread, so that many wires are equally long.
  hint: Do not compare every connected pin with every other pin again at each step.
  make: ([[64_000 * each - FARTHEST for each in divmod(i, 32)] for i in range(MOST_PINS)],)
  answer: 63936000

secret/far-clusters:
  description: The most pins, in two groups that only a very long wire can join.
  hint: A needed wire may be longer than half of all possible wires.
  make: (clustered(rng, MOST_PINS, [[-900_000, -900_000], [900_000, 900_000]], 5000),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: points = [[3, 1]]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: points = [[-670186, -893892]]
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: points = [[116, -115], [-115, -115]]
  answer: 231

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [-26,  14],
      [-24,  15],
      [-23,  14]
    ]
  answer: 5

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [ 46,  31],
      [ 39,  34],
      [-45,  32],
      [-54,  26],
      [-21,  -7]
    ]
  answer: 174

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [ 68,  74],
      [ 74,  70],
      [ 68,  68],
      [ 75,  57],
      [ 32, -37],
      [ 70,  56],
      [ 32, -41],
      [-58, -73],
      [ 61,  66],
      [ 64,  65]
    ]
  answer: 302

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [     -5,      39],
      [     83,     125],
      [-396454,     213],
      [    257,     303],
      [    347,     391],
      [    435,     479],
      [    523,     567],
      [    611,     655],
      [    699,     743],
      [    787,     925],
      [    875,     919]
    ]
  answer: 398395

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [ -37390, -864326],
      [ -37389,   72875],
      [ -37388,  523145],
      [ -37387, -893903],
      [ -37386,  383990],
      [ -37385,  225627],
      [ -37384,  433765],
      [ -37383,   54198],
      [ -37382,  491120],
      [ -37381, -964186],
      [ -37380,  918867],
      [ -37379,  -45732],
      [ -37378,  685441],
      [ -37377,  343909],
      [ -37376,  533680]
    ]
  answer: 1883130
