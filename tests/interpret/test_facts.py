"""What a document says of itself."""

import pytest
from typeset import card, catalogue, extraction

from extract.domain.extraction import Facts
from extract.pipeline import read_edition


@pytest.mark.parametrize(
    ("title", "developer", "subjects"),
    [
        ("System Card: Claude Opus 9.2 & Claude Sonnet 9", "anthropic", ("Claude Opus 9.2", "Claude Sonnet 9")),
        ("Update to GPT-5 System Card: GPT-5.9", "openai", ("GPT-5.9",)),
        ("Gemini 7 Argon Model Card", "google-deepmind", ("Gemini 7 Argon",)),
        ("GLM-9.5: Agentic, Reasoning, and Coding Models", "zhipu", ("GLM-9.5",)),
        ("Alignment Risk Update: Claude Opus 9 (Redacted)", "anthropic", ("Claude Opus 9",)),
        ("Lumen 2 Language Models", None, ("Lumen 2",)),
        ("Lumen 2 Technical Report", None, ("Lumen 2",)),
    ],
)
def test_the_title_gives_subjects_and_developer(title, developer, subjects):
    facts = extraction(card("We describe it here.", title=title)).facts
    assert (facts.title, facts.developer, facts.subjects) == (title, developer, subjects)


@pytest.mark.parametrize(
    ("lines", "date"),
    [
        (["October 2025"], "2025-10"),
        (["11 December 2025"], "2025-12-11"),
        (["Published: June 17, 2025", "Updated: September 26, 2025"], "2025-09-26"),
        (["Knowledge cutoff: January 2025"], None),
        (["Knowledge cut-off: January 2025", "Released 3rd Sept. 2025"], "2025-09-03"),
        (["Knowledge cut-off", "January 2025"], None),
        (["Evidence cutoff Aug 20, 2025, finalized Oct 26, 2025"], "2025-10-26"),
        (["Model card updated SEP 26, 2025"], "2025-09-26"),
        (["2025/03/12"], "2025-03-12"),
        (["Summer 2025", "February 30, 2025"], None),
    ],
)
def test_the_date_is_as_exact_as_it_is_stated(lines, date):
    assert extraction(card(*lines)).facts.published == date


def test_what_is_known_overrides_what_is_read():
    known = Facts(developer="example", subjects=("Lumen 1.5",))
    result = read_edition(card(["Topic | Lumen 2 | Lumen 1.5", "Law | 1.9% | 3.7%"]), catalogue(), known)
    assert [(each.model_developer, each.restated) for each in result.candidates] == [
        ("example", True),
        ("example", False),
    ]


def test_an_addendum_that_names_no_model_is_about_the_one_of_the_card_it_adds_to():
    facts = extraction(card("Text.", title="Addendum to GPT-4o System Card: Native image generation")).facts
    assert facts.subjects == ("GPT-4o",)


def test_a_subject_that_goes_by_its_initials_and_the_developer_that_signs():
    text = "Code World Model (CWM) is compared with gpt-oss-120b, since gpt-oss-120b is open; gpt-oss-120b is strong."
    facts = extraction(card("Meta", text, title="Code World Model Preparedness Report")).facts
    assert (facts.subjects, facts.developer) == (("CWM",), "meta")


@pytest.mark.parametrize(
    ("title", "opening", "subjects"),
    [
        ("Claude 9 System Card", "We present Claude Opus 9 and Claude Sonnet 9.", ("Claude Opus 9", "Claude Sonnet 9")),
        ("Llama 9 Model Card", "Use Llama 9 with Llama Guard 9.", ("Llama 9",)),
        ("7.5 Flash and native audio Model Card", "Gemini 7.5 Flash hears.", ("Gemini 7.5 Flash",)),
        ("Addendum to GPT-9 System Card: Hard Talks", "We trained GPT-9 again. " * 40, ("GPT-9",)),
    ],
)
def test_the_opening_spells_out_the_subjects(title, opening, subjects):
    assert extraction(card(opening, title=title)).facts.subjects == subjects


@pytest.mark.parametrize(
    ("printed", "listed"),
    [
        ("OpenAI o1 System Card", "o1 System Card"),
        ("GLM-4.5: Agentic Foundation Models", "GLM-4.5 Technical Report"),
        ("Llama 3.1 Model Information", "Llama 3.1 Model Card"),
        ("Llama Guard 4 Model Card", None),
        ("Gemini 3 Pro Safety Report", None),
        ("Addendum to GPT-5 System Card: a topic of its own", None),
    ],
)
def test_a_document_takes_the_title_of_its_entry_and_of_no_other(printed, listed):
    assert extraction(card("Text.", title=printed)).facts.title == (listed or printed)
