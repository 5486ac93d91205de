description: >-
  The route has 4 stations, and so 3 links. The link written as `4 2` carries the message from 2 to
  4. The route 1, 3, 5, 6 is as short, and would be accepted too.
