"""The one place where a candidate gets its flags: from the bases of its fields, and the checks that it failed."""

from extract.domain.basis import Basis, Check
from extract.domain.candidate import Candidate, Kind
from extract.domain.flags import Flag

_OF_CHECK = {
    Check.GLYPHS_NAMED: Flag.GLYPH,
    Check.READ_TWICE: Flag.SECOND_READING,
    Check.IN_TEXT_LAYER: Flag.OCR,
    Check.CELLS_HOLD_INK: Flag.LAYOUT,
    Check.BAR_AGREES: Flag.BAR,
    Check.NUMBER_PRINTED: Flag.MEASURED,
    Check.IS_A_RESULT: Flag.MAYBE_NO_RESULT,
    Check.CELL_USED: Flag.CELL,
    Check.IN_RANGE: Flag.RANGE,
    Check.USUAL_UNIT: Flag.UNIT,
    Check.OWN_HEADER: Flag.HEADER,
    Check.SAME_TABLE: Flag.JOIN,
    Check.HEADERS_USED: Flag.CLOSE_MATCH,
    Check.DISTINCT: Flag.TWIN,
    Check.ROLES_LEAD: Flag.MODEL_UNSURE,
    Check.MATCH_LEADS: Flag.CLOSE_MATCH,
    Check.TABLE_AGREES: Flag.DIFFERS,
}


def flags_of(candidate: Candidate) -> tuple[Flag, ...]:
    """A flag for each failed check, and for each field that the candidate needs and that is not proved."""
    basis, is_result = candidate.basis, candidate.kind is Kind.RESULT
    needed: list[tuple[bool, Basis | None, Flag]] = [
        (is_result, basis.model, Flag.MODEL_UNSURE if candidate.model else Flag.NO_MODEL),
        (True, basis.evaluation, Flag.EVALUATION_UNSURE),
        (bool(candidate.labels), basis.labels, Flag.HEADER),
        (candidate.unit is not None, basis.unit, Flag.UNIT),
    ]
    unproved = {flag for needs, its, flag in needed if needs and not (its and its.is_proved)}
    return tuple(sorted(unproved | {_OF_CHECK[check] for check in basis.failed}))
