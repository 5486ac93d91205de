"""The pages of lessons and study lists."""
