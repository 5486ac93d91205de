"""Where a JavaScript source counts its work. driver/variants.cjs supplies the two functions."""

from sandbox.languages.metering import Insertion, Metering

_LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
_FUNCTIONS = (
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function", "generator_function_declaration"),
)
_LOOP_BODIES = " ".join(f"({each} body: (_) @it)" for each in _LOOPS)
_FUNCTION_OPENINGS = " ".join(f'({each} body: (statement_block "{{" @it))' for each in _FUNCTIONS)

METERING = Metering(
    grammar="tree_sitter_javascript",
    ticks={
        _LOOP_BODIES: Insertion("{_ladderTick();", "}"),
        _FUNCTION_OPENINGS: Insertion(after="_ladderTick();"),
        "(arrow_function body: (expression) @it)": Insertion("(_ladderTick(),", ")"),
    },
    marks={
        "(statement_block (_) @it) (switch_case body: (_) @it)": Insertion("_ladderMark($number);"),
        "(if_statement consequence: (_) @it) (else_clause (_) @it)": Insertion(
            "{_ladderMark($number);", "}"
        ),
    },
    cost_a_tick=0.4,
    cost_a_run=60,
    cost_to_compile=700,
    cost_to_load=300,
)
