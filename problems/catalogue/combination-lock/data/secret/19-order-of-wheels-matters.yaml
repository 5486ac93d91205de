description: Only turning the second wheel first is direct.
hint: Try every wheel from every code.
