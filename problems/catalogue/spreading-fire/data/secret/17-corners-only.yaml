description: Trees meet the fire only at its corners.
hint: Fire does not spread diagonally.
