description: One letter stands in several places, and they change one by one.
hint: A change replaces the letter in one place, not every copy of it.
