description: One key opens three doors.
hint: A key stays yours, however often you use it or walk over its cell.
