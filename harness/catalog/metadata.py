"""The schema of repro.yaml. docs/formats.md describes each key."""

import re
from typing import Annotated, Literal

from packaging.requirements import InvalidRequirement, Requirement
from pydantic import AfterValidator, BeforeValidator, Field

from harness.core.builds import Column
from harness.core.conditions import Requires
from harness.core.expectation import EXPECTS_OK, ExpectedOutcome, Rule
from harness.util.record import Record
from harness.util.yaml_types import Format, Listed, Text, as_lower, as_text

LONGEST_TIMEOUT = 86_400


def check_variable_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", text):
        raise ValueError(f"'{text}' is not the name of a variable. Use letters, digits and underscores.")
    return text


def _as_variable_value(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return as_text(value)


def _check_requirement(text: str) -> str:
    try:
        Requirement(text)
    except InvalidRequirement:
        raise ValueError(f"'{text}' is not a requirement. Write one like \"numpy>=2\".") from None
    return text


def _check_link(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>]+", text):
        raise ValueError(f"'{text}' is not a link. Give the report's address, starting with https://.")
    return text


Nature = Annotated[Literal["bug", "breaking-change", "misuse", "environment"], BeforeValidator(as_lower)]
Link = Annotated[Text, AfterValidator(_check_link)]
RequirementText = Annotated[Text, AfterValidator(_check_requirement)]
VariableName = Annotated[str, AfterValidator(check_variable_name)]
VariableValue = Annotated[str, BeforeValidator(_as_variable_value)]
Seconds = Annotated[float, Field(gt=0, le=LONGEST_TIMEOUT)]


class Metadata(Record):
    format: Format = "1"
    title: Text
    nature: Nature
    sources: Annotated[tuple[Link, ...], Listed] = ()
    cause: Text = ""
    advice: Text = ""
    no_workaround: Text = ""
    requires: Requires = Field(default_factory=Requires)
    packages: Annotated[tuple[RequirementText, ...], Listed] = ()
    env: dict[VariableName, VariableValue] = Field(default_factory=dict)
    timeout: Seconds | None = None
    fresh: bool = False
    slow: bool = False
    costly: bool = False
    featured: bool = False
    warns_first: Text = ""
    # Where torch also gives the message rightly: calls or frames, of which a log must show one to be this failure.
    known_by: Annotated[tuple[Text, ...], Listed] = ()
    # Messages with which other releases, devices or programs report the same failure. No run has to give them.
    also_raised_as: Annotated[tuple[Text, ...], Listed] = ()
    also_warned_as: Annotated[tuple[Text, ...], Listed] = ()
    # Classes of exception that tell this failure with any message, unless some repro has that message.
    known_by_class: Annotated[tuple[Text, ...], Listed] = ()
    # A line with one of these is another failure, though it has this one's words.
    look_alikes: Annotated[tuple[Text, ...], Listed] = ()
    expect: Annotated[tuple[Rule, ...], Listed] = ()

    def expected(self, column: Column) -> Rule:
        """The first rule that applies there."""
        for rule in self.expect:
            if rule.when.holds(column):
                return rule
        return EXPECTS_OK

    @property
    def expected_failures(self) -> list[ExpectedOutcome]:
        """Every way of failing that a rule names, wherever that rule applies."""
        return [alternative for rule in self.expect for alternative in rule.alternatives if not alternative.ok]

    @property
    def fails_only_by_crashing(self) -> bool:
        return {failure.kind for failure in self.expected_failures} == {"crash"}
