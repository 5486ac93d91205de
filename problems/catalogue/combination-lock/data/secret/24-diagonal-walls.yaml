description: Only turning two wheels at once could cross these jams.
hint: A click turns exactly one wheel.
