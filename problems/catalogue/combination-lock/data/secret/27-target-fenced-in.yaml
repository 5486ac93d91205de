description: Nearly all 10,000 codes must be searched in vain.
hint: Mark a code when it joins the queue, and keep the marks in a set or an array.
