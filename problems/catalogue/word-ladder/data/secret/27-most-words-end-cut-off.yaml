description: All the other 4,999 words must be searched in vain.
hint: >-
  There are 25 million pairs of words. Can you find a word's neighbours without comparing it with
  them all?
