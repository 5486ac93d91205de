problem_format_version: 2025-09
name: Word Break
uuid: 27e86763-3b47-4465-a3a1-f150da15bd39
limits:
  time_limit: 1
  memory: 256
