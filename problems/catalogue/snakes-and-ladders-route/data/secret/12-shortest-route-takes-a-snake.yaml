description: Every shortest route climbs a ladder, goes down a snake and climbs again.
hint: Is going down a snake always a loss?
