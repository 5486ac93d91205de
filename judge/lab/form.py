"""What a learner chooses in the lab. All of it stands in the page's address."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms

from problems.snakes.board import (
    CLASSIC,
    MOST_SQUARES,
    USUAL_FACES,
    BoardError,
    last_square,
    read_typed,
)

_DICE = range(1, 25)
_GAMES = (100, 1_000, 10_000, 50_000)
_LARGEST_SEED = 999_999_999
_LONGEST_JUMPS = 8000
_SEED_RULE = f"The seed must be a whole number from 0 to {_LARGEST_SEED:,}."

DEFAULTS = {
    "last": str(CLASSIC.last),
    "jumps": CLASSIC.typed,
    "die": str(USUAL_FACES),
    "games": "10000",
    "seed": "1",
}


class LabForm(forms.Form):
    """Its cleaned data also has `board`."""

    use_required_attribute = False

    last = forms.CharField(
        label="Last square",
        required=False,
        widget=forms.NumberInput({"min": 1, "max": MOST_SQUARES}),
    )
    jumps = forms.CharField(
        label="Ladders and snakes",
        required=False,
        max_length=_LONGEST_JUMPS,
        error_messages={"max_length": f"The jumps may take {_LONGEST_JUMPS:,} characters."},
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )
    die = forms.TypedChoiceField(
        choices=[(faces, f"d{faces}") for faces in _DICE],
        coerce=int,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), f"The die must have 1 to {_DICE[-1]} faces."
        ),
    )
    games = forms.TypedChoiceField(
        choices=[(count, f"{count:,}") for count in _GAMES],
        coerce=int,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"),
            f"The number of games must be one of {', '.join(map(str, _GAMES))}.",
        ),
        widget=forms.Select({"form": "lab-form"}),
    )
    seed = forms.IntegerField(
        min_value=0,
        max_value=_LARGEST_SEED,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), _SEED_RULE),
        widget=forms.NumberInput({"form": "lab-form"}),
    )

    def __init__(self, given: Mapping[str, Any]) -> None:
        values = {name: str(given.get(name, usual)) for name, usual in DEFAULTS.items()}
        values["jumps"] = re.sub(r"(?<=\d)-(?=\d)", ">", values["jumps"])
        super().__init__(values)

    def clean_last(self) -> int:
        try:
            return last_square(self.cleaned_data["last"])
        except BoardError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        if "last" in self.cleaned_data and "jumps" in self.cleaned_data:
            try:
                board = read_typed(self.cleaned_data["last"], self.cleaned_data["jumps"])
            except BoardError as error:
                self.add_error("jumps", str(error))
            else:
                self.cleaned_data["board"] = board

    def query(self) -> str:
        """With its question mark. It leaves out whatever is as usual."""
        values = dict(self.data)
        if board := self.cleaned_data.get("board"):
            values |= {"last": str(board.last), "jumps": board.typed}
        changed = {name: value for name, value in values.items() if value != DEFAULTS[name]}
        # Half as long as with ">", which an address must escape.
        return f"?{urlencode(changed).replace('%3E', '-')}" if changed else ""
