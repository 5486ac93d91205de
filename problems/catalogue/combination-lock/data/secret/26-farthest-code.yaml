description: Every other code is nearer than the target.
hint: Mark a code when it joins the queue, and keep the marks in a set or an array.
