"""Each screen's address below /admin/problems/problem/. Its URL name is authoring_NAME."""

from django.views import View

from judge.authoring import (
    case,
    cases,
    creating,
    operations,
    overview,
    removing,
    rules,
    settings,
    solutions,
    starting,
    study_material,
    wording,
)

_PROBLEM = "<int:problem_id>"
_OPERATION = "operations/<int:operation_id>"

ROUTES: dict[str, tuple[str, type[View]]] = {
    "create": ("add/", creating.CreateScreen),
    "import": ("import/", creating.ImportScreen),
    "overview": (f"{_PROBLEM}/change/", overview.OverviewScreen),
    "discard": (f"{_PROBLEM}/discard/", removing.DiscardScreen),
    "delete": (f"{_PROBLEM}/delete/", removing.DeleteScreen),
    "statement": (f"{_PROBLEM}/statement/", wording.WordingScreen),
    "preview": (f"{_PROBLEM}/preview/", wording.Preview),
    "study": (f"{_PROBLEM}/study/", study_material.StudyScreen),
    "settings": (f"{_PROBLEM}/settings/", settings.SettingsScreen),
    "rules": (f"{_PROBLEM}/rules/", rules.RulesScreen),
    "solutions": (f"{_PROBLEM}/solutions/", solutions.SolutionsScreen),
    "solution": (f"{_PROBLEM}/solution/", solutions.SolutionScreen),
    "cases": (f"{_PROBLEM}/cases/", cases.CasesScreen),
    "csv": (f"{_PROBLEM}/cases.csv", cases.CasesAsCsv),
    "case": (f"{_PROBLEM}/case/", case.CaseScreen),
    "case_data": (f"{_PROBLEM}/case/data/", cases.CaseData),
    "generate": (f"{_PROBLEM}/generate/", starting.GenerateScreen),
    "upload": (f"{_PROBLEM}/upload/", starting.UploadScreen),
    "verify": (f"{_PROBLEM}/verify/", starting.VerifyScreen),
    "harden": (f"{_PROBLEM}/harden/", starting.HardenScreen),
    "start": (f"{_PROBLEM}/start/", starting.Start),
    "operation": (f"{_OPERATION}/", operations.OperationScreen),
    "progress": (f"{_OPERATION}/progress/", operations.OperationStatus),
    "download": (f"{_OPERATION}/download/", operations.Download),
}
