problem_format_version: 2025-09
name: Fewest Coins
uuid: 055377a4-9562-4564-bda8-bfb7aac439a6
limits:
  time_limit: 1
