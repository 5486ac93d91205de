description: >-
  Roll 2 to land on square 2, and climb the ladder to 6. Roll 3 to reach 9, passing over the snake
  on 8. One roll cannot be enough: none ends beyond square 6.
