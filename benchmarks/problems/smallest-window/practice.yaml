signature:
  name: smallestWindow
  parameters:
    - {name: text, type: string}
    - {name: wanted, type: string}
  returns: string
