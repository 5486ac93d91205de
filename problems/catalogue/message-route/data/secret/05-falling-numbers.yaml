description: A chain whose numbers fall, listed from its far end.
hint: A route may go to a station with a lower number, and one pass over the links is not enough.
