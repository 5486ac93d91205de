"""The size limit on Markdown, the same for every form and package."""

# In characters. It is checked where text comes in, never on reading what is stored.
LONGEST_MARKDOWN = 200_000
