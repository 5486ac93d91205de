description: The first letter is right, but has to change and change back.
hint: A ladder may have to change a letter that is already right, or change one place twice.
