sample/1:
  description: Server 3 has the update at time 2, server 2 at time 5, and server 4 at time 6.
  input: times = [[1, 2, 7], [1, 3, 2], [3, 2, 3], [2, 4, 1]], n = 4, k = 1
  answer: 6

sample/2:
  description: No link leads to server 3.
  input: times = [[2, 1, 4], [3, 2, 5]], n = 3, k = 2
  answer: -1

secret/no-delay:
  description: The smallest network, with a link that takes no time.
  hint: A delay of 0 is still a link, and 0 can be the answer.
  input: times = [[2, 1, 0]], n = 2, k = 2
  answer: 0

secret/wrong-way:
  description: The only link leads into the first server.
  hint: Links are one-way, and the first server may have none going out.
  input: times = [[2, 1, 100]], n = 2, k = 1
  answer: -1

secret/server-without-links:
  description: The last server appears in no link.
  hint: There are n servers, whether or not the links mention them.
  input: times = [[1, 2, 3], [2, 1, 3]], n = 3, k = 1
  answer: -1

secret/all-at-once:
  description: One server sends to three others.
  hint: Messages on different links travel at the same time.
  input: times = [[3, 1, 5], [3, 2, 8], [3, 4, 2]], n = 4, k = 3
  answer: 8

secret/late-short-cut:
  description: A quicker route to a server is found after a slower, and helps those beyond it.
  hint: The first route that you find to a server need not be the quickest.
  input: times = [[1, 2, 50], [2, 5, 10], [1, 3, 1], [3, 4, 1], [4, 2, 1]], n = 5, k = 1
  answer: 13

secret/short-links-long-route:
  description: The route of the shortest links is not the quickest.
  hint: Compare whole routes from the first server, and not single links.
  input: times = [[1, 2, 4], [2, 3, 4], [1, 3, 5]], n = 3, k = 1
  answer: 5

secret/instant-ring:
  description: A ring of links that take no time.
  hint: Does your search end if going round a ring costs nothing?
  input: times = [[1, 2, 0], [2, 3, 0], [3, 1, 0], [3, 4, 6]], n = 4, k = 2
  answer: 6

secret/slow-way-back:
  description: Two servers are linked both ways, with different delays.
  hint: The link back is a separate link, and the first server has the update from the start.
  input: times = [[1, 2, 9], [2, 1, 1]], n = 2, k = 1
  answer: 9

secret/longest-line:
  description: The greatest answer, with the links listed from the far end.
  hint: A route may have 99 links. Is your "infinity" larger than any real time?
  make: ([[u + 1, u, SLOWEST] for u in range(1, MOST_SERVERS)], MOST_SERVERS, MOST_SERVERS)
  answer: 9900

secret/many-detours:
  description: Every server can be reached by very many routes, and the longest is the quickest.
  hint: There are too many routes to try. Which server's time can you be sure of next?
  make: (detours(MOST_SERVERS), MOST_SERVERS, 1)
  answer: 99

secret/most-links:
  description: The most links, none of which touches the last server.
  hint: Pass the update on from each server only once, even if the search never finds them all.
  make: (random_links(rng, MOST_SERVERS - 1, MOST_LINKS, SLOWEST), MOST_SERVERS, 50)
  answer: -1

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [[2, 1, 2]]
    n = 2
    k = 2
  answer: 2

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [ 1,  2, 98],
      [ 2,  1, 12],
      [ 2,  3, 88]
    ]
    n = 3
    k = 1
  answer: 186

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [2, 4, 4],
      [2, 5, 2],
      [4, 1, 8],
      [2, 3, 0],
      [3, 1, 4],
      [5, 1, 5]
    ]
    n = 5
    k = 2
  answer: 4

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [ 3,  4, 40],
      [ 1,  2, 33],
      [ 4,  2, 61],
      [ 2,  1, 15],
      [ 2,  4, 70],
      [ 1,  3, 97],
      [ 2,  3,  9]
    ]
    n = 4
    k = 2
  answer: 49

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [1, 3, 2],
      [5, 2, 4],
      [2, 4, 6],
      [5, 1, 0],
      [4, 1, 4],
      [4, 3, 9],
      [3, 1, 5],
      [1, 2, 8],
      [1, 5, 4],
      [3, 4, 8],
      [5, 4, 4],
      [2, 1, 5],
      [1, 4, 3],
      [5, 3, 6]
    ]
    n = 5
    k = 5
  answer: 4

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [ 9,  4, 77],
      [ 2,  9, 40],
      [ 3,  4, 46],
      [ 3,  5, 51],
      [ 1,  3, 80],
      [ 6,  5, 66],
      [ 1,  7, 90],
      [ 6,  7, 28],
      [ 2,  1, 10],
      [ 2,  4, 12],
      [ 6,  1, 56],
      [ 5,  8, 35],
      [ 8,  1, 65],
      [ 9,  2, 67],
      [ 8,  2, 71],
      [ 7,  6, 44]
    ]
    n = 9
    k = 6
  answer: 212

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [
      [ 2,  6, 43],
      [ 3,  4, 61],
      [ 6,  4, 40],
      [ 3,  5, 25],
      [ 4,  3, 75],
      [ 3,  2, 55],
      [ 2,  1, 28],
      [ 2,  3,  4],
      [ 4,  2,  1],
      [ 6,  1, 50],
      [ 4,  6, 83],
      [ 5,  4, 88],
      [ 6,  2, 98],
      [ 3,  1, 62],
      [ 1,  6, 99],
      [ 6,  3, 71],
      [ 4,  1, 97],
      [ 6,  5, 31],
      [ 3,  6,  3],
      [ 5,  2, 41],
      [ 4,  5, 24],
      [ 1,  4, 40],
      [ 2,  5, 50],
      [ 2,  4,  0]
    ]
    n = 6
    k = 2
  answer: 28

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    times = [[4, 16, 23], [13, 10, 52], [11, 3, 80], [3, 14, 3], [16, 13, 27], [6, 11, 22], [3, 9, 5], [4, 7, 42], [4, 13, 40], [16, 6, 64], [1, 10, 6], [16, 12, 44], [8, 6, 41], [13, 16, 13], [1, 6, 55], [9, 3, 30], [12, 9, 8], [2, 1, 7], [10, 12, 11], [6, 18, 71], [4, 5, 100], [11, 17, 58], [14, 1, 16], [5, 15, 65], [11, 5, 39], [7, 14, 38], [2, 3, 93], [8, 14, 30], [13, 15, 79], [9, 10, 94], [18, 16, 14], [6, 5, 25], [15, 7, 33], [9, 4, 9], [14, 13, 47], [8, 13, 42], [4, 1, 65], [17, 1, 20], [16, 4, 57], [16, 15, 72], [3, 8, 63], [10, 7, 81], [15, 14, 13], [8, 12, 4], [4, 14, 92], [13, 2, 32], [6, 8, 63]]
    n = 18
    k = 14
  answer: 151
