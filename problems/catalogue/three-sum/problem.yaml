problem_format_version: 2025-09
name: Three Sum
uuid: ae127ee0-ead8-47f6-bfc2-6a55fb2cbcde
limits:
  time_limit: 3
  memory: 256
  output: 32
