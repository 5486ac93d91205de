"""Study material and a lesson for the problem `add`."""

APPROACH = {"title": "Plus", "steps": ["Add."], "time": "1", "space": "1"}
STUDY = {
    "companies": ["<Acme>"],
    "link": {"title": "Elsewhere", "url": "https://example.com/add"},
    "hints": ["FIRST-HINT <script>x</script>", "SECOND-HINT"],
    "editorial": {
        "insight": "THE-INSIGHT",
        "approaches": [APPROACH | {"solutions": ["accepted/sum.py", "wrong_answer/minus.py"]}],
        "video": {"title": "A talk", "url": "https://example.com/talk"},
        "practise_next": [{"title": name, "problem": name} for name in ("near", "hidden", "none")],
    },
}

LESSON = """\
## Sums

::: stepper
last: 9
jumps: 2>6
:::

::: question sum
What is `1 + 1`?

- [x] 2
  Count them.
- [ ] 11
  That joins them.

  It does not add.
:::

::: exercise add
Now you.
:::
"""
