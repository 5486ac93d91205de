"""Every kind of operation. A new one is added here."""

from typing import Any

from submissions.models import Operation
from submissions.operations.base import OperationKind
from submissions.operations.cases import CheckCase, GenerateCases, RecomputeAnswers, UploadCases
from submissions.operations.hardening import Challenge, Harden
from submissions.operations.packages import ExportPackage, ImportPackage
from submissions.operations.rejudging import RejudgeSubmissions
from submissions.operations.verifying import Publish, Verify

KINDS: tuple[type[OperationKind[Any, Any]], ...] = (
    *(CheckCase, GenerateCases, UploadCases, RecomputeAnswers),
    *(Verify, Publish, Harden, Challenge, RejudgeSubmissions, ImportPackage, ExportPackage),
)


def kind_of(operation: Operation) -> OperationKind[Any, Any]:
    return next(kind for kind in KINDS if kind.name == operation.kind)(operation)
