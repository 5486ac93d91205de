description: Each word has fifty neighbours.
hint: Mark a word when it joins the queue.
