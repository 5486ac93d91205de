title: Matrices and bits
summary: Work out where each cell goes, and treat a number as a row of switches.
is_pattern: true
builds_on: [dynamic-programming-2d]
position: 180
text: |
  lesson: matrices-and-bits
  single-number
  counting-bits
  rotate-image
  spiral-matrix
