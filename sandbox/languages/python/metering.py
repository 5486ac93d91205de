"""Where a Python source counts its work. driver/variants.py supplies the two functions."""

from sandbox.languages.metering import Insertion, Metering

METERING = Metering(
    grammar="tree_sitter_python",
    ticks={
        "[(for_statement body: (block) @it) (while_statement body: (block) @it)"
        " (function_definition body: (block) @it)]": Insertion("_ladder_tick()$then"),
        "(for_in_clause) @it": Insertion(after=" if _ladder_tick()"),
    },
    marks={
        '(block (_) @it (#not-match? @it "^case "))': Insertion("_ladder_mark($number)$then"),
    },
    cost_a_tick=0.8,
    cost_a_run=60,
    cost_to_compile=400,
    cost_to_load=600,
)
