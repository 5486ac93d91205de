"""Finding a page's serious faults of accessibility, with axe."""

from tests.support.visitor import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FIND_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter((rule) => ["serious", "critical"].includes(rule.impact))
    .map((rule) => `${rule.id}: ${rule.nodes.map((node) => node.target).join(", ")}`)"""


def violations(page):
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        found += page.evaluate(FIND_VIOLATIONS)
    return found
