description: >-
  Players 0 and 1 are easy to separate. But 2, 3 and 4 are all rivals of each other, and with only
  two teams, two of them must share one.
