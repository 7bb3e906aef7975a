"""Fills in Jinja2 templates, with filters that keep text from scripts and logs plain."""

from functools import cache
from pathlib import Path

import jinja2

from harness.util import text


def render(path: Path, **values: object) -> str:
    """Values are escaped in SVG and HTML. In Markdown, the template puts each through a filter."""
    template = _environment(path.parent).get_template(path.name)
    return template.render(**values)


@cache
def _environment(folder: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=jinja2.select_autoescape(["svg.jinja", "html.jinja"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        markdown=text.markdown,
        markdown_block=text.markdown_block,
        markdown_cell_code=text.markdown_cell_code,
        one_line=text.one_line,
    )
    return environment
