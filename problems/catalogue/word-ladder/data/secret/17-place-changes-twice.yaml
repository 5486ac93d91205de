description: The first place passes through a letter that neither end has.
hint: A ladder may have to change a letter that is already right, or change one place twice.
