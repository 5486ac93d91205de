"""What the tracer needs to know of the source: where statements start, and what they assign."""

import ast

_LOOPS = (ast.For, ast.AsyncFor, ast.While)


class SourceFacts:
    def __init__(self, source: str) -> None:
        # Python reports the lines of a long statement back and forth. They make one step.
        self.first_lines: dict[int, int] = {}
        # On these alone, the same line twice in a row is two steps.
        self.one_line_loops: set[int] = set()
        assigned = []
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                decorators = getattr(node, "decorator_list", ())
                start = min(each.lineno for each in (node, *decorators))
                self._group(start, node.end_lineno, node.lineno)
            elif isinstance(node, ast.match_case):
                line = node.pattern.lineno
                self._group(line, (node.guard or node.pattern).end_lineno, line)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                assigned.append((node.lineno, node.col_offset, node.id))
            if isinstance(node, _LOOPS) and node.body[0].lineno == node.lineno:
                self.one_line_loops.add(node.lineno)
        self.assigned_names = list(dict.fromkeys(name for *_, name in sorted(assigned)))

    def _group(self, start: int, end: int | None, line: int) -> None:
        """The statements within one come later in the walk, and take their lines from it."""
        self.first_lines.update(dict.fromkeys(range(start, (end or start) + 1), line))
