import ast
import pickle
from pathlib import Path
from string import Formatter

import chicago
from chicago.errors import InputError, shown


def errors_made():
    """Each `InputError(…)` in the package, with the name of its file."""
    for file in Path(chicago.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "InputError":
                yield file.name, node


def test_every_error_is_written_out_whole_with_a_value_for_each_blank():
    for file, call in errors_made():
        template = call.args[1].value
        blanks = {name for _, name, _, _ in Formatter().parse(template) if name is not None}
        assert blanks == {keyword.arg for keyword in call.keywords}, template
        assert template.endswith("."), template
        # `parse` is given its subject by its caller.
        assert not template.startswith("{") or file == "jsontext.py", template


def test_an_error_keeps_its_template_and_values_through_a_copy():
    made = InputError("code", "Not {value}.", value="{1}")
    for error in (made, pickle.loads(pickle.dumps(made))):
        assert (error.code, error.message, str(error)) == ("code", "Not {1}.", "Not {1}.")
        assert (error.template, error.values) == ("Not {value}.", {"value": "{1}"})
        assert error.args == ("code", "Not {1}.")


def test_a_message_with_no_values_has_no_blanks():
    error = InputError("code", "Not {this} or {.")
    assert error.message == error.template.format(**error.values) == "Not {this} or {."


def test_a_message_quotes_40_characters_of_a_value_at_most():
    assert shown("x" * 38) == repr("x" * 38)
    assert shown("x" * 39) == "'" + "x" * 38 + "…"
