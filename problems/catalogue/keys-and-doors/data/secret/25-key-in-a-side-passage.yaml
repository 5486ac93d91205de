description: One route fetches the key while another walks to the door.
hint: The keys that you hold belong to one route. Can another route see them in your code?
