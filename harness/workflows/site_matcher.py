"""Exports the patterns and the rules of `diagnose`, for the scripts in report/site/matcher/.

Those scripts repeat only its steps. tests/report/site/test_same_answers.py holds the two to the same answers.
"""

import re
from types import ModuleType
from typing import Any

from harness.core.signature import headline
from harness.diagnose import calls, causes, cleaning, findings, fragments, listings, marks, occurrences, patterns
from harness.diagnose.passage import squash
from harness.diagnose.patterns import RulePattern, patterns_of
from harness.history.known import Knowledge, KnownRepro
from harness.report.site.regex import javascript_regex
from harness.util.text import one_line

_MODULES = (calls, causes, cleaning, findings, fragments, listings, marks, occurrences, patterns)


def matcher_json(knowledge: Knowledge) -> dict[str, Any]:
    return {
        "constants": {module.__name__.rpartition(".")[2]: _constants(module) for module in _MODULES},
        "repros": [_repro_json(repro) for repro in knowledge.repros],
    }


def _constants(module: ModuleType) -> dict[str, object]:
    """By their names, without the underscore."""
    constants: dict[str, object] = {}
    for name, value in vars(module).items():
        if name.isupper() and isinstance(value, re.Pattern):
            constants[name.lstrip("_")] = javascript_regex(value)
        elif name.isupper() and _is_plain_data(value):
            constants[name.lstrip("_")] = value
    return constants


def _is_plain_data(value: object) -> bool:
    if isinstance(value, tuple | dict):
        return all(isinstance(item, str) for item in value)
    return isinstance(value, str | int | float)


def _repro_json(repro: KnownRepro) -> dict[str, Any]:
    return {
        "id": repro.id,
        "nature": repro.nature,
        "advice": one_line(repro.advice),
        "lookAlikes": repro.look_alikes,
        "ifUnmeasured": repro.unmeasured.affected,
        "patterns": [_pattern_json(pattern) for pattern in patterns_of(repro)],
    }


def _pattern_json(pattern: RulePattern) -> dict[str, Any]:
    rule = pattern.rule
    return {
        "rule": {"kind": rule.kind, "type": rule.type, "message": rule.message, "knownBy": rule.known_by},
        "wordings": [
            wording.model_dump() | {"headline": squash(headline(wording.message))} for wording in rule.wordings
        ],
        "pieces": pattern.pieces,
        "gaps": [{"longest": gap.longest, "isNumeric": gap.is_numeric} for gap in pattern._gaps],
        "closingBrackets": [javascript_regex(bracket) for bracket in pattern.closing_brackets],
        "isOtherWording": pattern.is_other_wording,
        "isListed": pattern.is_listed,
        "isAClass": pattern.is_a_class,
        "isOnlyReported": pattern.is_only_reported,
        "isGeneric": pattern.is_generic,
        "hasUncommonName": pattern.has_uncommon_name,
        "isALaunchers": pattern.is_a_launchers,
        "isAKey": pattern.is_a_key,
        "isBugWithSizeError": pattern.is_bug_with_size_error,
        "isPickleError": pattern.is_pickle_error,
    }
