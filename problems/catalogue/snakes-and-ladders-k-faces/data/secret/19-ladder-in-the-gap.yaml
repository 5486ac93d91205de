description: The first ladder leaves a gap behind it, and the winning ladder is in that gap.
hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
