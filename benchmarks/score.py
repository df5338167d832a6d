"""Score candidates against one labelled document. docs/accuracy.md says what each figure means."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from decimal import Decimal, InvalidOperation
from pathlib import Path

LABELS = Path(__file__).parent / "labels"
LEDGER_IDS = set((LABELS / "ledger-evaluations.txt").read_text().split())
FILLER = {"the", "of", "and", "for", "on", "in", "a", "eval", "evals", "evaluation", "evaluations", "results"}
BRANDS = re.compile(r"^(claude|openai)(?=[a-z])")
CHECKS = ("model", "labels", "unit", "evaluation")
ORIGINS = ("table", "prose", "image", "chart")
READY = {"table": "ready", "prose": "prose_ready", "image": "image_ready", "chart": "chart_ready"}
LEDGER = {"table": "ledger", "prose": "ledger_other", "image": "ledger_other", "chart": "ledger_other"}
MAX_ANCHOR = (200, 45)  # points: an anchor marks one number, not its table or paragraph
MAX_NAME = 120  # characters: a name, not a whole caption


def words(text):
    return set(re.findall(r"[^\W\d_]+|\d+(?:\.\d+)?", unicodedata.normalize("NFKC", text or "").lower()))


def squeezed(name):
    return BRANDS.sub("", re.sub(r"[^a-z0-9.]", "", unicodedata.normalize("NFKC", name or "").lower()))


def number(text):
    try:
        return Decimal(str(text))
    except InvalidOperation:
        return None


def holds(outer, inner, margin=2):
    x, y = (inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2
    return outer[0] - margin <= x <= outer[2] + margin and outer[1] - margin <= y <= outer[3] + margin


def in_section(place, found):
    """HTML has no boxes: there a value is known by its number and the heading above it."""
    return number(found["value"]) == number(place["value"]) and squeezed(place["section"]) in squeezed(
        found.get("section")
    )


def in_zone(zone, found):
    if zone["page"] is None:
        return in_section(zone, found)
    return zone["page"] == found["page"] and found.get("bbox") and holds(zone["bbox"], found["bbox"])


def anchored(gold, found):
    if gold["page"] is None:
        return found["origin"] == gold["origin"] and in_section(gold, found)
    box = found.get("bbox")
    if not box or found["page"] != gold["page"] or number(found["value"]) != number(gold["value"]):
        return False
    small = (
        max(box[2] - box[0], box[3] - box[1]) <= MAX_ANCHOR[0]
        and min(box[2] - box[0], box[3] - box[1]) <= MAX_ANCHOR[1]
    )
    return small and (holds(gold["bbox"], box) if gold["origin"] in ("image", "chart") else holds(box, gold["bbox"]))


def model_right(gold, found):
    if not gold["model"]:
        return True
    name = found.get("model") or ""
    conditions = words(" ".join(gold["labels"]))
    return any(squeezed(name) == squeezed(m) or words(m) <= words(name) <= words(m) | conditions for m in gold["model"])


def labels_right(gold, found, neighbours):
    """The value carries its own headers, and none that belongs only to its neighbours."""
    labels = " ".join(found.get("labels") or [])
    said = " ".join([labels, found.get("model") or "", found.get("evaluation_label") or ""])
    fair = words(" ".join(gold["labels"] + gold["name"] + gold["model"]))
    foreign = [w for x in {x for g in neighbours for x in g["labels"]} if not (w := words(x)) <= fair]
    carried = all(
        words(x) <= words(said) or (squeezed(x) in squeezed(said) and len(squeezed(x)) > 7) for x in gold["labels"]
    )
    return carried and not any(w <= words(labels) for w in foreign)


def evaluation_right(gold, found, neighbours):
    """A ledger evaluation is matched by id; any other is named, and not as a neighbouring row's."""
    if gold["evaluation"] in LEDGER_IDS:
        return found.get("evaluation") == gold["evaluation"]
    if gold["evaluation"] is None and found.get("evaluation") in LEDGER_IDS:
        return False
    said = words((found.get("evaluation_label") or "")[:MAX_NAME]) - FILLER
    own = [words(n) - FILLER for n in gold["name"]]
    rivals = [words(n) - FILLER for n in {n for g in neighbours for n in g["name"]} - set(gold["name"])]

    def likeness(names):
        return max((len(said & n) / (len(said | n) or 1) for n in names), default=0)

    return not own or (any(len(said & n) >= 0.5 * len(n) for n in own) and likeness(own) >= likeness(rivals))


def unit_right(gold, found):
    either = {"rate", "score"} if 0 <= number(gold["value"]) <= 1 else set()
    return found.get("unit") == gold["unit"] or {found.get("unit"), gold["unit"]} == either


def agrees(field, wanted, found):
    if field == "interval":
        return wanted in json.dumps(found)
    if field in ("bound", "denominator"):
        return wanted == str(found)
    if isinstance(wanted, bool) or not isinstance(found, str):
        return wanted is found
    return squeezed(wanted) == squeezed(found) or (len(words(found)) > 1 and words(found) <= words(wanted))


def details(gold):
    """What the printed text says beyond its number, as the candidate must carry it."""
    printed, wanted = (
        gold["printed"].strip(),
        {f: gold[f] for f in ("direction", "restated", "baseline") if gold[f] is not None},
    )
    if printed[0] in "<>≤≥~":
        wanted["bound"] = printed[0]
    if spread := re.search(r"±\s*([\d.]*\d)", printed):
        wanted["interval"] = spread[1]
    if fraction := re.fullmatch(r"\d+\s*/\s*(\d+)", printed):
        wanted["denominator"] = fraction[1]
    return wanted


def verdicts(gold, found, neighbours):
    return {
        "model": model_right(gold, found),
        "labels": labels_right(gold, found, neighbours),
        "unit": unit_right(gold, found),
        "evaluation": evaluation_right(gold, found, neighbours),
    }


def paired(values, candidates):
    """Each labelled value's candidate, with its verdicts. Among equal numbers, the best fits go first."""
    groups, options, pairs, taken = defaultdict(list), [], {}, set()
    for gold in values:
        groups[gold["group"]] += [gold] * (gold["origin"] != "prose")
    for index, gold in enumerate(values):
        options += [
            (verdicts(gold, c, groups[gold["group"]]), index, at)
            for at, c in enumerate(candidates)
            if anchored(gold, c)
        ]
    for right, index, at in sorted(options, key=lambda o: -sum(o[0].values())):
        if index not in pairs and at not in taken:
            pairs[index] = right, candidates[at]
            taken.add(at)
    return pairs


def series_of(found):
    return json.dumps(
        [
            found.get("model_id") or found.get("model"),
            found.get("evaluation") or found.get("evaluation_label"),
            *(found.get(f) for f in ("metric", "category", "conditions", "baseline", "unit")),
        ],
        ensure_ascii=False,
    )


def twins_among(candidates):
    """The series in which one document's tables give one model two different numbers."""
    numbers = defaultdict(set)
    for found in (c for c in candidates if c["origin"] != "prose"):
        numbers[series_of(found)].add(number(found["value"]))
    return {series for series, seen in numbers.items() if len(seen) > 1}


def place_of(value):
    return f"p{value['page']}" if value["page"] else "§" + (value.get("section") or "").split(" > ")[-1][:30]


def count_flags(tally, found, *, wrong):
    for flag in found["flags"]:
        tally["flag", flag] += 1
        tally["flag on wrong", flag] += wrong


def score(labels, candidates):
    """Count one document; return the counts and a line for each miss."""
    tally, misses = Counter(), []
    candidates = [c for c in candidates if c["page"] in labels["pages"]]
    charts = labels.get("scope") == "charts"
    if charts:  # only the numbers printed in the labelled charts count; a measured bar is scored neither way
        regions = {(g["page"], *g["bbox"]) for g in labels["values"]}
        candidates = [
            c
            for c in candidates
            if c.get("bbox")
            and c.get("given") != "figure"
            and any(c["page"] == page and holds(box, c["bbox"]) for page, *box in regions)
        ]
    free = [c for c in candidates if c.get("value") is not None]
    pairs, twins = paired(labels["values"], free), twins_among(free)
    for index, gold in enumerate(labels["values"]):
        origin, where = gold["origin"], f"{place_of(gold)} {gold['group']} {gold['printed']!r}"
        tally[origin, "gold"] += 1
        tally[READY[origin], "gold"] += 1
        tally[LEDGER[origin], "gold"] += gold["evaluation"] in LEDGER_IDS
        if index not in pairs:
            misses.append(f"missed  {where}")
            continue
        right, found = pairs[index]
        free.remove(found)
        if origin != "prose":
            tally["distinct", "gold"] += 1
            tally["distinct", "whole"] += series_of(found) not in twins
            misses += [f"twin    {where}: {series_of(found)}"] * (series_of(found) in twins)
        tally[origin, "found"] += 1
        tally[origin, "whole"] += all(right.values())
        tally[LEDGER[origin], "whole"] += gold["evaluation"] in LEDGER_IDS and all(right.values())
        for check in CHECKS:
            tally[origin, check] += right[check]
            if not right[check]:
                wanted = [gold["evaluation"], gold["name"]] if check == "evaluation" else gold[check]
                got = (
                    [found.get("evaluation"), found.get("evaluation_label")]
                    if check == "evaluation"
                    else found.get(check)
                )
                misses.append(f"{check:7} {where}: {got!r}, labelled {wanted!r}")
        for field, wanted in details(gold).items():
            same = agrees(field, wanted, found.get(field))
            tally[field, "gold"] += 1
            tally[field, "whole"] += same
            if not same:
                misses.append(f"{field:7} {where}: {found.get(field)!r}, labelled {wanted!r}")
            # No direction is a gap; a reversed one misleads.
            if field in ("baseline", "bound") or (field == "direction" and found.get(field)):
                right[field] = same
        count_flags(tally, found, wrong=not all(right.values()))
        if not found.get("flags"):
            tally[READY[origin], "whole"] += all(right.values())
            # A reviewer sees that it is unmatched, so that is not silent.
            unmatched = gold["evaluation"] in LEDGER_IDS and found.get("evaluation") is None
            tally["unflagged", "gold"] += 1
            tally["unflagged", "whole"] += all((right | {"evaluation": right["evaluation"] or unmatched}).values())
    for extra in free:
        if not any(in_zone(z, extra) for z in labels["zones"]):
            tally[
                "chart" if charts else extra["origin"] if extra["origin"] in ("prose", "image") else "table", "false"
            ] += 1
            tally["unflagged", "gold"] += not extra.get("flags")
            count_flags(tally, extra, wrong=True)
            misses.append(f"false   {place_of(extra)} {extra['origin']} {extra.get('printed')!r}")
    for zone in (z for z in labels["zones"] if z["kind"] == "figure"):
        tally["figures", "gold"] += 1
        tally["figures", "whole"] += any(
            c["origin"] == "figure"
            and c["page"] == zone["page"]
            and c.get("bbox")
            and (holds(zone["bbox"], c["bbox"]) or holds(c["bbox"], zone["bbox"]))
            for c in candidates
        )
    for said in labels["statements"]:
        tally["statements", "gold"] += 1
        tally["statements", "whole"] += any(
            c.get("value") is None and c["page"] == said["page"] and c.get("evaluation") == said["evaluation"]
            for c in candidates
        )
    tally["figures", "raised"] += sum(c["origin"] == "figure" and c.get("value") is None for c in candidates)
    tally["statements", "raised"] += sum(c["origin"] != "figure" and c.get("value") is None for c in candidates)
    return tally, misses


def figures(tally):
    def share(part, whole):
        return round(part / whole, 4) if whole else None

    out = {}
    for origin in ORIGINS:
        gold, found = tally[origin, "gold"], tally[origin, "found"]
        out[origin] = {
            "n": gold,
            "recall": share(found, gold),
            "precision": share(found, found + tally[origin, "false"]),
            **{c: share(tally[origin, c], found) for c in CHECKS},
            "whole": share(tally[origin, "whole"], gold),
        }
    for name in (
        "ledger",
        "ledger_other",
        "unflagged",
        "ready",
        "prose_ready",
        "chart_ready",
        "distinct",
        "direction",
        "restated",
        "baseline",
        "bound",
        "interval",
        "denominator",
        "figures",
        "statements",
    ):
        out[name] = {"n": tally[name, "gold"], "whole": share(tally[name, "whole"], tally[name, "gold"])}
    for name in ("figures", "statements"):
        out[name]["raised"] = tally[name, "raised"]
    return out


def flag_counts(tally):
    """For each flag, on how many scored values it fired, and how many of those were wrong."""
    return {
        flag: (count, tally["flag on wrong", flag]) for (kind, flag), count in tally.most_common() if kind == "flag"
    }
