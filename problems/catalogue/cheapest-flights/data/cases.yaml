sample/1:
  description: With one stop, the best trip is through city 3. The direct flight is dearer.
  input: |
    n = 5, flights = [[0, 1, 20], [1, 2, 20], [2, 4, 20], [0, 3, 50], [3, 4, 40], [0, 4, 150]],
    src = 0, dst = 4, k = 1
  answer: 90

sample/2:
  description: A second stop allows the trip through cities 1 and 2.
  input: |
    n = 5, flights = [[0, 1, 20], [1, 2, 20], [2, 4, 20], [0, 3, 50], [3, 4, 40], [0, 4, 150]],
    src = 0, dst = 4, k = 2
  answer: 60

sample/3:
  description: The only trip has a stop. The flight between 2 and 0 goes the wrong way.
  input: n = 3, flights = [[0, 1, 30], [1, 2, 30], [2, 0, 5]], src = 0, dst = 2, k = 0
  answer: -1

secret/no-flights:
  description: The smallest input.
  hint: There may be no flights at all.
  input: n = 2, flights = [], src = 0, dst = 1, k = 0
  answer: -1

secret/direct:
  description: One flight, and no stops allowed.
  hint: How many flights does a trip with k stops have?
  input: n = 2, flights = [[1, 0, 10000]], src = 1, dst = 0, k = 0
  answer: 10000

secret/stops-to-spare:
  description: The best trip has fewer stops than are allowed.
  hint: You need not use every stop.
  input: n = 3, flights = [[0, 2, 4], [0, 1, 3], [1, 2, 3]], src = 0, dst = 2, k = 1
  answer: 4

secret/listed-in-order:
  description: The flights of a trip with too many stops are listed one after another.
  hint: Can one pass over the flights extend a trip by more than one flight?
  input: n = 4, flights = [[0, 1, 1], [1, 2, 1], [2, 3, 1], [0, 3, 9]], src = 0, dst = 3, k = 1
  answer: 9

secret/dearer-but-shorter:
  description: The cheapest way to a city in the middle leaves no stops for the rest.
  hint: A dearer way to a city is still worth keeping if it has fewer stops.
  input: n = 4, flights = [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1]], src = 0, dst = 3, k = 1
  answer: 6

secret/dearer-way-found-later:
  description: A city is reached cheaply, with too many stops, before the dearer way to it is seen.
  hint: Do you drop a way to a city just because a cheaper one is known? Compare their stops too.
  input: |
    n = 7, flights = [[0, 1, 1], [1, 2, 1], [2, 4, 1], [0, 3, 5], [3, 4, 5], [4, 5, 1], [5, 6, 1]],
    src = 0, dst = 6, k = 3
  answer: 12

secret/cheaper-but-longer:
  description: The best trip passes a city that a dearer flight reaches sooner.
  hint: A way to a city with more stops is still worth keeping if it is cheaper.
  input: n = 4, flights = [[0, 2, 5], [2, 3, 1], [1, 2, 1], [0, 1, 1]], src = 0, dst = 3, k = 2
  answer: 3

secret/unreached-city:
  description: A flight leaves a city that cannot be reached.
  hint: What happens when you add a price to your "infinity"?
  input: n = 3, flights = [[1, 2, 1], [0, 2, 70]], src = 0, dst = 2, k = 2
  answer: 70

secret/there-and-back:
  description: Two cities have flights both ways, at different prices.
  hint: The flight back is a separate flight.
  input: n = 3, flights = [[2, 1, 8], [1, 2, 1], [1, 0, 8]], src = 2, dst = 0, k = 2
  answer: 16

secret/dearest-trip:
  description: The greatest answer, with just enough stops.
  hint: A trip can have 99 flights. Is your "infinity" larger than any real price?
  make: (MOST_CITIES, [[a, a + 1, DEAREST] for a in range(99)], 0, 99, 98)
  answer: 990000

secret/one-stop-short:
  description: The only trip passes through every city, and has one stop too many.
  hint: Count the stops exactly. The first and last cities are not stops.
  make: (MOST_CITIES, [[a + 1, a, 1] for a in range(99)], 99, 0, 97)
  answer: -1

secret/most-trips:
  description: The most flights, where every further stop would save money.
  hint: There are too many trips to try. What do you need to know of a trip to extend it?
  make: (MOST_CITIES, hops(MOST_CITIES, MOST_CITIES), 0, 99, 49)
  answer: 197

secret/no-way-in:
  description: The most cities and stops, with many rings, and no flight to the last city.
  hint: Your search must end quickly even if it never arrives.
  make: (MOST_CITIES, random_flights(rng, 99, 1000, DEAREST), 0, 99, 99)
  answer: -1

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 2
    flights = [[1, 0, 1]]
    src = 1
    dst = 0
    k = 0
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 3
    flights = [
      [0, 2, 1],
      [1, 2, 5],
      [1, 0, 1]
    ]
    src = 1
    dst = 2
    k = 0
  answer: 5

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 8
    flights = [
      [   3,    5, 3736],
      [   7,    4, 3089],
      [   5,    6, 5729],
      [   4,    3, 6456],
      [   4,    0, 6968],
      [   6,    1,  752],
      [   6,    2, 8832],
      [   5,    3, 8248],
      [   0,    4, 6808]
    ]
    src = 5
    dst = 1
    k = 3
  answer: 6481

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 6
    flights = [
      [ 4,  3, 21],
      [ 4,  5, 86],
      [ 1,  2, 91],
      [ 5,  0, 16],
      [ 0,  3, 17],
      [ 2,  1, 25],
      [ 0,  4, 62],
      [ 5,  1, 60],
      [ 4,  0, 69],
      [ 2,  3, 47],
      [ 4,  1, 45],
      [ 0,  1, 86],
      [ 2,  5, 26],
      [ 3,  0, 75],
      [ 1,  4, 19]
    ]
    src = 0
    dst = 4
    k = 1
  answer: 62

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 11
    flights = [
      [ 5,  9,  4],
      [ 3,  2,  4],
      [ 3,  0,  2],
      [ 3,  7,  5],
      [10,  3,  7],
      [ 5,  4,  2],
      [ 0,  8,  4],
      [ 1,  9,  4],
      [ 5,  1,  2],
      [ 3,  5,  5],
      [ 0,  1,  2],
      [ 9,  7,  7],
      [ 5,  8,  1],
      [ 2,  8,  6],
      [ 0,  2,  5],
      [ 8,  3,  8],
      [ 1,  2,  3],
      [ 3,  9,  9],
      [ 1,  6,  5],
      [ 0,  4,  5],
      [ 4,  8,  7]
    ]
    src = 5
    dst = 9
    k = 2
  answer: 4

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 11
    flights = [
      [   4,    5, 9245],
      [   6,    9, 6713],
      [   5,    9, 6169],
      [   9,    5, 9796],
      [   8,    9, 6176],
      [   6,    0, 2269],
      [   4,    3,  748],
      [  10,    3, 9731],
      [   3,    8, 6583],
      [   2,    3, 3060],
      [   5,    7, 2937],
      [   3,    7, 7768],
      [  10,    2, 7799],
      [   7,    3, 9208],
      [   7,    2, 1100],
      [   5,    1, 1298],
      [  10,    5, 6337],
      [   1,    3, 5987],
      [   7,    9, 2292],
      [   0,    9, 8711],
      [   9,    2, 3551],
      [   6,    3, 6974],
      [   9,   10,  804]
    ]
    src = 0
    dst = 2
    k = 2
  answer: 12262

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 10
    flights = [[5, 0, 1], [8, 4, 1], [1, 7, 1], [2, 6, 81], [5, 6, 64], [5, 1, 4], [0, 9, 36], [0, 7, 4], [9, 6, 1], [7, 3, 1], [7, 9, 16], [5, 8, 25], [0, 6, 49], [2, 7, 16], [7, 6, 25], [2, 3, 25], [0, 1, 1], [4, 9, 1], [7, 4, 9], [2, 4, 49], [2, 5, 1], [7, 8, 4], [2, 0, 4], [2, 1, 9], [0, 3, 9], [1, 8, 9], [1, 6, 36], [5, 3, 16], [8, 9, 4], [5, 9, 49], [5, 4, 36], [2, 8, 36], [1, 9, 25], [3, 6, 16], [5, 7, 9], [0, 8, 16], [2, 9, 64], [1, 3, 4], [3, 4, 4], [3, 8, 1], [3, 9, 9], [4, 6, 4], [1, 4, 16], [0, 4, 25], [8, 6, 9]]
    src = 2
    dst = 6
    k = 0
  answer: 81

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    n = 22
    flights = [[1, 15, 6], [8, 0, 6], [11, 20, 3], [0, 5, 2], [8, 5, 11], [17, 4, 11], [16, 13, 10], [8, 17, 3], [13, 10, 1], [21, 6, 9], [15, 8, 6], [14, 10, 6], [3, 7, 10], [11, 21, 10], [5, 4, 3], [9, 14, 9], [20, 12, 10], [12, 3, 1], [21, 12, 2], [11, 2, 4], [13, 11, 5], [6, 15, 11], [20, 21, 5], [2, 12, 6], [12, 1, 11], [1, 7, 3], [12, 6, 5], [18, 8, 1], [15, 18, 2], [13, 20, 10], [9, 19, 5], [3, 1, 5], [21, 3, 6], [16, 19, 3], [3, 6, 1], [17, 0, 2], [6, 7, 6], [16, 14, 5], [18, 0, 10], [10, 11, 1], [17, 5, 5], [2, 3, 9], [10, 2, 9], [7, 8, 9], [1, 18, 9], [20, 2, 3], [2, 21, 1], [14, 11, 9], [7, 18, 6], [15, 17, 10], [19, 13, 4], [10, 20, 4], [19, 14, 1], [9, 16, 1], [0, 4, 6], [18, 17, 4], [14, 13, 2], [6, 1, 3], [7, 15, 3], [19, 10, 9]]
    src = 9
    dst = 0
    k = 8
  answer: 47
