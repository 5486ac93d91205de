description: The route forks and joins 60 times.
hint: >-
  There are too many shortest routes to list. Mark a station as it joins the queue, so that it joins
  once.
