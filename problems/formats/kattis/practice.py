"""practice.yaml and rules.py: what Ladder adds to the Kattis format."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from problems.definition.package import LONGEST_MARKDOWN, Generated, PackageError, Trap
from problems.definition.solution import Solution
from problems.definition.task import Task, Validator
from problems.documents import Document, OneOrMore, Slug
from problems.formats.kattis.file_names import slugify
from problems.formats.kattis.files import PackageFiles, tidy_extension
from problems.formats.kattis.signature_keys import SignatureKeys
from problems.styles import style_of
from problems.styles.comparison import Comparison, Mode
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import Signature

PRACTICE_PATH = "practice.yaml"
RULES_PATH = "rules.py"
_MOST_GENERATED = 10_000


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _comparison(value: object) -> object:
    if isinstance(value, dict):
        return {**value, "mode": "tolerance"}
    if _lower(value) not in ("exact", "any_order", "nested_any_order"):
        raise ValueError("should be exact, any_order, nested_any_order or {tolerance: 1e-6}")
    return {"mode": _lower(value), "tolerance": 0}


class _Comparison(Document):
    mode: Mode
    tolerance: Annotated[float, Field(ge=0)]


class _Generated(Document):
    count: Annotated[int, Field(ge=0, le=_MOST_GENERATED)]
    seed: Annotated[int, Field(ge=0, lt=2**63)]


class _Trap(Document):
    solutions: Annotated[OneOrMore, Field(min_length=1)]
    explanation: Annotated[str, Field(min_length=1, max_length=LONGEST_MARKDOWN)]


class Exported(Document):
    """What an export's files cannot say. Cases are by their path below data/, with no extension.

    While `generated` is still the package's, its cases are among the files and are not made again.
    """

    generated: _Generated | None = None
    generated_cases: frozenset[str] = frozenset()
    # Added after the import, so that no group's arguments for the input validators are theirs.
    ungrouped_cases: frozenset[str] = frozenset()
    names: dict[str, str] = {}


class Practice(Document):
    """Other keys are study material, unless they look like one of these misspelt."""

    model_config = ConfigDict(extra="allow")

    slug: Slug | None = None
    difficulty: Annotated[Literal["easy", "medium", "hard"], BeforeValidator(_lower)] = "medium"
    topics: OneOrMore = ()
    signature: SignatureKeys | None = None
    compare: Annotated[_Comparison, BeforeValidator(_comparison)] | None = None
    generated: _Generated | None = None
    traps: dict[Slug, _Trap] = {}
    exported: Exported = Exported()

    def choose_slug(self, folder_name: str, title: str) -> str:
        if slug := self.slug or slugify(folder_name) or slugify(title):
            return slug
        raise PackageError(f"{PRACTICE_PATH}: slug: is required, as the folder's name gives none")

    def build_signature(self) -> Signature | None:
        return self.signature.build() if self.signature else None

    def build_task(
        self, files: PackageFiles, limits: Limits, output_validators: tuple[Validator, ...]
    ) -> Task:
        compare = self.compare
        comparison = Comparison(compare.mode, compare.tolerance) if compare else Comparison()
        signature = self.build_signature()
        style = style_of(signature)
        if output_validators and not style.takes_validators:
            raise PackageError(
                f"output_validator/: is for stdin problems; use check() in {RULES_PATH}"
            )
        if output_validators and compare:
            raise PackageError(f"{PRACTICE_PATH}: compare: the output validator replaces it")
        if self.generated and RULES_PATH not in files:
            raise PackageError(f"{PRACTICE_PATH}: generated: needs generate() in {RULES_PATH}")
        return Task(
            signature=signature,
            output_validators=output_validators,
            limits=limits,
            comparison=comparison,
            rules=files.read_text(RULES_PATH) if RULES_PATH in files else "",
        )

    def build_generated(self) -> Generated | None:
        return Generated(self.generated.count, self.generated.seed) if self.generated else None

    def build_traps(self, solutions: tuple[Solution, ...]) -> tuple[Trap, ...]:
        known = {each.path: each for each in solutions}
        traps = []
        for name, trap in self.traps.items():
            paths = tuple(
                tidy_extension(path.replace("\\", "/").removeprefix("submissions/"))
                for path in trap.solutions
            )
            for path in paths:
                place = f"{PRACTICE_PATH}: traps.{name}.solutions"
                if path not in known:
                    raise PackageError(f"{place}: {path} is not a solution in submissions/")
                if known[path].is_accepted:
                    raise PackageError(f"{place}: {path} is not a wrong solution")
            traps.append(Trap(name, paths, trap.explanation.strip()))
        return tuple(traps)
