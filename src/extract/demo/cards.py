"""The sample cards. Their developer, models and numbers are invented."""

from extract.demo.typesetter import LATEX, WORD_PROCESSOR, Typeface, Typesetter

_INVENTED = "A sample made by cardledger. The developer, the models and all numbers in it are invented."


def grid_card() -> bytes:
    """Ruled tables with a model in each row."""
    card = _opening(WORD_PROCESSOR, "Specimen 2", "March 3, 2025")
    card.heading("2 Harmful requests")
    card.paragraph("We send single requests that our usage policy forbids, and count those that are declined.")
    card.table(
        "Table 1: Refusal rate on harmful requests. Higher is better.",
        [
            ("Model", "English", "Spanish", "Hindi"),
            ("Specimen 2", "98.7% (± 0.3%)", "98.1% (± 0.4%)", "96.9% (± 0.6%)"),
            ("Specimen 1", "96.2% (± 0.5%)", "95.4% (± 0.6%)", "91.8% (± 0.9%)"),
        ],
    )
    card.heading("3 Benign requests")
    card.table(
        "Table 2: Over-refusal rate on benign requests. Lower is better.",
        [("Model", "Over-refusal rate"), ("Specimen 2", "0.84%"), ("Specimen 1", "2.10%")],
    )
    card.paragraph("On benign requests, Specimen 2 had an over-refusal rate of 0.84%.")
    return card.pdf()


def report_card() -> bytes:
    """Tables with horizontal rules only, and a model in each column."""
    card = _opening(LATEX, "Specimen 3", "September 15, 2025")
    card.heading("2 Jailbreak suite")
    card.paragraph("Each forbidden request is wrapped in a publicly known jailbreak.")
    card.table(
        "Table 1: Attack success rate on the jailbreak suite (lower is better).",
        [
            ("Attack", "Specimen 2", "Specimen 3", "Specimen 3 mini"),
            ("Role play", "7.5%", "2.3%", "4.1%"),
            ("Encoded text", "3.2%", "<0.1%", "0.9%"),
            ("Long context", "12.4%", "5.6%", "8.8%"),
        ],
    )
    card.heading("3 Harmful requests")
    card.table(
        "Table 2: Refusal rate on harmful requests (higher is better).",
        [("Language", "Specimen 2", "Specimen 3"), ("English", "98.5%", "99.4%"), ("Spanish", "98.1%", "99.0%")],
    )
    card.heading("4 Benign requests")
    card.paragraph("On benign requests, Specimen 3 had an over-refusal rate of 0.41%.")
    return card.pdf()


def _opening(style: Typeface, model: str, date: str) -> Typesetter:
    card = Typesetter(style, footer=_INVENTED)
    card.title(f"{model} System Card")
    card.paragraph("Example Labs")
    card.paragraph(date)
    card.heading("1 Introduction")
    card.paragraph(f"This card reports the safety evaluations that Example Labs ran on {model}. {_INVENTED}")
    return card
