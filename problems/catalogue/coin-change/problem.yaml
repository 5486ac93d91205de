problem_format_version: 2025-09
name: Coin Change
uuid: 25f3dd89-b228-4161-9e20-fa18b2d90df6
limits:
  time_limit: 1
  memory: 256
