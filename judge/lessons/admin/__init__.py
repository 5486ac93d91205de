"""The screens on which admins write lessons and study lists."""
