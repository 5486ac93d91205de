description: Three players who are all rivals.
hint: What do you do when a rival already has a team?
