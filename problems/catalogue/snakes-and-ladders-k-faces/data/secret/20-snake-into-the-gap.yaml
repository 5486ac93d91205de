description: Every shortest route climbs over some squares, and then goes down a snake into them.
hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
