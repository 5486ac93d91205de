"""Where a Java source counts its work, on the driver's class Meter."""

from sandbox.languages.metering import Insertion, Metering

_TICK, _MARK = "ladder.metering.Meter.tick();", "ladder.metering.Meter.mark($number);"
_LOOPS = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")
_LOOP_BODIES = " ".join(f"({each} body: (_) @it)" for each in _LOOPS)

METERING = Metering(
    grammar="tree_sitter_java",
    ticks={
        _LOOP_BODIES: Insertion("{" + _TICK, "}"),
        '(method_declaration body: (block "{" @it))': Insertion(after=_TICK),
    },
    marks={
        "(block (_) @it)": Insertion(_MARK),
        "(if_statement consequence: (_) @it) (if_statement alternative: (_) @it)": Insertion(
            "{" + _MARK, "}"
        ),
    },
    cost_a_tick=0.4,
    cost_a_run=400,
    cost_to_compile=5000,
    cost_to_load=300,
)
