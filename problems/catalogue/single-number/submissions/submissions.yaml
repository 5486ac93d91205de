brute_force: {permitted: [AC, TLE], required: [AC, TLE]}
