previous_station.py: 10
with_functions.py: 8
