"""What a learner should do today, and on each day until their interview.

`agenda` and the modules that it imports are pure. `plans` stores what they give.
"""
