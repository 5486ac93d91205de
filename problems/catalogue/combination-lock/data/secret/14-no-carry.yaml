description: As numbers these are neighbours, but two wheels must turn.
hint: Turning one wheel never moves another.
