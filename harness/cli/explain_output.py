"""What `explain` prints."""

from harness.cli.console import answer_console
from harness.explain.summary import lines
from harness.results.explanations import Explanation


def print_explanation(explanation: Explanation) -> None:
    console = answer_console()
    for line, style in lines(explanation):
        console.print(line, style=style, soft_wrap=True)
