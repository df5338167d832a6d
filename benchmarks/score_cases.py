"""Judge the reader on small cases: each a file beside a NAME.expect.json that lists its right values."""

from benchmarks.score import number, squeezed


def verdict(expected, candidates, *, has_notice):
    """`right`; `flagged`, where all that is wrong has a flag and all that is missing a notice; or `silent`."""
    others, missing = [each for each in candidates if each["value"] is not None], False
    for wanted in expected["values"]:
        if found := next((each for each in others if _fits(wanted, each)), None):
            others.remove(found)
        else:
            missing |= not wanted.get("optional")
    if any(not each["flags"] for each in others) or (missing and not (others or has_notice)):
        return "silent"
    return "flagged" if missing or others else "right"


def _fits(wanted, found):
    fields = ("labels", "evaluation_label", "metric", "category", "conditions")
    return (
        number(found["value"]) == number(wanted["value"])
        and squeezed(found["model"]) == squeezed(wanted["model"])
        and squeezed(wanted.get("label")) in squeezed(" ".join(str(found[field] or "") for field in fields))
        and all(found[field] == value for field, value in wanted.get("is", {}).items())
        and all(found[field] != value for field, value in wanted.get("is_not", {}).items())
    )
