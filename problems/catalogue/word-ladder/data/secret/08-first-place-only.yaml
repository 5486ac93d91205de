description: Only the first of six letters changes.
hint: Every place can change, the first and the last too.
