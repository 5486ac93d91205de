"""What the admin's screens share: the page around them, fields, and merging two admins' edits."""
