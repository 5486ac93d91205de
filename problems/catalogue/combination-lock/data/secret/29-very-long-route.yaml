description: Three wheels, with every code jammed but those of one long route.
hint: Do not cap the number of clicks.
