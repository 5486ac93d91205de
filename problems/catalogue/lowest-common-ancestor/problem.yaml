problem_format_version: 2025-09
name: Lowest Common Ancestor
uuid: 12379848-dd67-40aa-abce-58ce71ca1268
limits:
  time_limit: 1
  memory: 256
