description: The patch already has colour 2, so nothing changes.
