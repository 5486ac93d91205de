"""What a problem is, as plain values. Nothing here reads, writes or runs anything."""
