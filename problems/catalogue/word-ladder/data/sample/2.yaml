description: >-
  You can get as far as `cog`. The last change is not allowed, because `dog` is not in `words`.
