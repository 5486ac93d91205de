description: One upright corridor.
hint: "The maze need not be square: test rows against its height and columns against its width."
