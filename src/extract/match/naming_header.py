"""Which of one value's headers names its evaluation, and which only sort evaluations into groups."""

from dataclasses import replace

from extract.interpret.reading import Header
from extract.match.evaluation_lines import NamingLines
from extract.match.printed_names import PrintedNames


def naming_header(headers: tuple[Header, ...], lines: NamingLines) -> Header | None:
    """The innermost header that is a name, or else the one in the best of the naming lines."""
    in_lines = (header for line in lines.lines for header in headers if header.line == line)
    return next((header for header in reversed(headers) if header in lines.names), None) or next(in_lines, None)


def with_groups_marked(headers: tuple[Header, ...], naming: Header | None) -> tuple[Header, ...]:
    """The headers, with those outside the naming one marked as only sorting evaluations."""
    if naming is None or naming not in headers:
        return headers
    groups = [each for each in headers[: headers.index(naming)] if each.axis == naming.axis]
    return tuple(replace(each, groups_evaluations=True) if each in groups else each for each in headers)


def may_be_a_group(naming: Header, headers: tuple[Header, ...], lines: NamingLines) -> bool:
    """Whether the header has no title, and stands over another that may name evaluations too."""
    return not naming.title and any(each.line in lines.lines for each in _within(naming, headers))


def has_a_coined_rival(naming: Header, headers: tuple[Header, ...], printed: PrintedNames) -> bool:
    """Whether another header has a coined name. That of a group does not count against a coined name within it."""
    coined = (each for each in headers if each != naming and not each.groups_models and printed.is_coined(each.text))
    inner, is_coined = _within(naming, headers), printed.is_coined(naming.text)
    return any(each in inner or each.axis != naming.axis or not is_coined for each in coined)


def _within(outer: Header, headers: tuple[Header, ...]) -> list[Header]:
    return [each for each in headers[headers.index(outer) + 1 :] if each.axis == outer.axis]
