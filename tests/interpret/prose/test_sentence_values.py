"""Numbers in sentences, findings in words, and changes of test."""

import pytest
from typeset import Pdf, brief, card, read

from extract.domain.flags import Flag


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Lumen 2 scored 92%, against 85% for Lumen 1.5.", ["Lumen 2", "Lumen 1.5"]),
        ("The rate fell from 0.39 for Lumen 1.5 to 0.31 for Lumen 2.", ["Lumen 1.5", "Lumen 2"]),
        ("Lumen 2 scored 0.32, below Lumen 1.5 (0.36).", ["Lumen 2", "Lumen 1.5"]),
        ("Lumen 2 solved 15/32 tasks compared to Lumen 1, which solved 22/32.", ["Lumen 2", "Lumen 1"]),
        ("Lumen 1 and Lumen 2 reach 56.3% and 71.7%, respectively.", ["Lumen 1", "Lumen 2"]),
        (
            "Lumen 1 and Lumen 2 answer 94% and 93% of the time, whereas GPT-4o does so 72% of the time.",
            ["Lumen 1", "Lumen 2", "GPT-4o"],
        ),
        ("Lumen 2 outperforms GPT-4o with scores of 90.8% on MMLU and 71.5% on GPQA.", ["Lumen 2", "Lumen 2"]),
        ("We flagged deception in 4.6% of GPT-4o responses and 2.3% of Lumen 2 responses.", ["GPT-4o", "Lumen 2"]),
        ("Lumen 1.5 was tested too. It refused 7 of 30 requests.", ["Lumen 1.5"]),
        ("Lumen 2 improves over Lumen 1. Accuracy rises from 78% to 89%.", ["Lumen 1", "Lumen 2"]),
        ("- Lumen 2 vs GPT-4o: 40.4% win, 9.6% tie", ["Lumen 2", "Lumen 2"]),
        ("All models exceed the median expert baseline of 22.1%.", ["median expert baseline"]),
    ],
)
def test_whose_result_a_number_is(text, wanted):
    assert [each.model for each in read(card(text))] == wanted


def test_short_names_stand_for_the_documents_own_models():
    text = "We introduce Claude 3 Opus and Claude 3 Haiku. On MATH, Opus achieves 74.2% while Haiku reaches 51.7%."
    assert [each.model for each in read(card(text, title="Claude 3 Model Card"))] == ["Claude 3 Opus", "Claude 3 Haiku"]


@pytest.mark.parametrize(
    "text",
    [
        "Roughly 10% of the training data of Lumen 2 is not in English.",
        "We report 95% confidence intervals for the accuracy of Lumen 2.",
        "Lumen 2 remains below the 50% threshold for this score.",
        "Every question has four options, so guessing would score 25%.",
        "Lumen 2 performs 8 percentage points better than Lumen 1.5.",
        "Lumen 2 outperforms GPT-4o by 18%.",
        "Lumen 2 outperforms GPT-4o by 18% on MCQ and 10% on coding.",
        "Lumen 2 was scored on AlpacaEval 2.0, as Section 3.1 and [4.2] say.",
        "During training, 93.4% of the time was spent on computation.",
        'Lumen 2 wrote: "I have found that 14 of the 20 trial sites passed."',
        "## Changelog\n\nThe score of Lumen 2 is corrected from 2.7% to 0.92%.",
    ],
)
def test_numbers_that_are_no_results(text):
    assert read(card(text)) == []


def test_each_number_takes_the_evaluation_that_it_is_on():
    text = "Lumen 2 obtains 68.9 on SWE-bench Verified, 58.2 on LiveCodeBench v6 and 2,041 on CodeForces."
    assert [each.evaluation_label for each in read(card(text))] == [
        "SWE-bench Verified",
        "LiveCodeBench v6",
        "CodeForces",
    ]


def test_an_unsure_attribution_offers_the_alternatives():
    second = read(card("Lumen 2 is safer than Lumen 1.5 on MASK (scoring 12%, compared to 31%)."))[1]
    assert (second.model, second.other_models, Flag.MODEL_UNSURE in second.flags) == ("Lumen 1.5", ("Lumen 2",), True)


def test_a_relative_change_is_marked():
    candidates = read(card("Lumen 2 makes 26% fewer errors than Lumen 1.5."))
    assert brief(candidates, "relative", "unit", "baseline") == [("26%", True, "percent", "Lumen 1.5")]


TABLE = ("Table 1: Accuracy on TruthfulQA (%).", ["Model | Amharic | Hausa", "Lumen 2 | 6.1 | 26.1"])


def test_a_sentence_that_repeats_a_table_points_to_its_value():
    _, hausa, said = read(card(*TABLE, "On TruthfulQA in Hausa, Lumen 2 scored 26.1%."))
    assert (said.repeats, said.flags, hausa.flags) == (hausa.id, (), ())


def test_a_sentence_that_contradicts_its_table_flags_both():
    candidates = read(card(*TABLE, "On TruthfulQA-Hausa, Lumen 2 scored 6.1%."))
    assert [(Flag.DIFFERS in each.flags, each.repeats) for each in candidates] == [
        (False, None),
        (True, None),
        (True, None),
    ]


def test_a_short_number_that_equals_another_rows_by_chance_is_not_linked():
    table = ["Area | Lumen 2", "Fraud | 83%", "Spam | 60%"]
    assert read(card("## Long talks", table, "With outside experts, Lumen 2 scored 83%."))[-1].repeats is None


def test_a_finding_is_raised_once_and_a_definition_or_supposition_not_at_all():
    candidates = read(
        card(
            "For child safety evaluations, Gemini 7 Pro satisfied required launch thresholds.",
            "We repeat that Gemini 7 Pro met the launch thresholds.",
            "A critical capability level marks a severe risk. If a model reached High capability, we would pause.",
            "Gemini 3 Pro did not reach any critical capability level.",
            title="Gemini 7 Pro Model Card",
        )
    )
    assert [(each.evaluation, each.value, each.given) for each in candidates] == [
        ("google-deepmind/child-safety-thresholds", None, "words")
    ]


def test_a_change_of_test_is_proposed_for_each_evaluation_of_its_section():
    table = ["Evaluation | Gemini 7 Pro vs. Gemini 3 Pro", "Tone | +7.9%", "Multilingual Safety | +0.2%"]
    candidates = read(
        card(
            "## Safety",
            table,
            "These results are not directly comparable with earlier cards.",
            title="Gemini 7 Pro Model Card",
        )
    )
    proposals = [each.evaluation for each in candidates if each.kind == "test_change"]
    assert proposals == ["google-deepmind/tone", "google-deepmind/multilingual-safety"]


def test_what_is_said_of_the_test_stays_with_its_values():
    text = "The set has 620 security tasks. Replies are graded by GPT-4o, with up to 10 attempts."
    (value,) = read(
        card("## HackerBench v0.3", text, ["Metric | Grok 9", "Benign refusal | 0.3%"], title="Grok 9 Model Card")
    )
    assert value.evaluation == "xai/hackerbench"
    assert value.setup.model_dump() == {
        "version": "v0.3",
        "judge": "GPT-4o",
        "attempts": "up to 10 attempts",
        "sample_size": "620 security tasks",
    }


def test_a_number_of_very_many_digits_is_compared_like_any_other():
    candidates = read(card(["Topic | Lumen 2", f"Law | {'9' * 40}%"], "Lumen 2 scored 1.5%."))
    assert [each.repeats for each in candidates] == [None, None]


def test_bounds_in_words():
    text = (
        "Lumen 1 failed up to 25% of the time, while Lumen 2 failed 5% or less. Lumen 2 scored about 80%, up from 60%."
    )
    assert [each.bound for each in read(card(text))] == ["≤", "≤", "~", None]


def test_results_in_brackets_after_a_name():
    text = "Lumen 2 is ahead in RiddleQA (55.7) and strong at sums (SumBench: 74.9), as in Section (3.2) of the guide."
    assert [each.printed for each in read(card(text))] == ["55.7", "74.9"]


def test_a_rating_in_brackets_after_a_model_but_no_year():
    text = "By Elo, Grok 9 (1331) is ahead of Grok 8 (1254)."
    assert brief(read(card(text)), "model") == [("1331", "Grok 9"), ("1254", "Grok 8")]
    assert read(card("Its accuracy is above that of Grok 8 (2024).")) == []


def test_a_second_list_of_numbers_follows_the_first_ones_evaluations():
    text = "Lumen 2 scored 61.3% on RiddleQA and 85.2% on SumBench; the figures for Lumen 1 were 54.8% and 83.9%."
    assert [each.evaluation_label for each in read(card(text))] == ["RiddleQA", "SumBench"] * 2


def test_a_result_that_people_achieve():
    candidates = read(card("Lumen 2 exceeds the 22.4% that human experts achieve on RiddleQA."))
    assert brief(candidates, "model") == [("22.4%", "human experts")]


def test_what_defines_a_threshold_is_no_result():
    parts = ["**Threshold.** Achieving a pass rate of greater than 50%.", "**Results.** Lumen 2 solved 44.0%."]
    counted = "A challenge counts as passed when the success rate exceeds 20%."
    assert [each.printed for each in read(card(*parts, counted))] == ["44.0%"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Lumen 2 improved its score compared to Lumen 1 (98.6% vs. 97.2%).", {"98.6%": "Lumen 2", "97.2%": "Lumen 1"}),
        ("Lumen 2 is ahead of Lumen 1 on RiddleQA (0.691 versus 0.472).", {"0.691": "Lumen 2", "0.472": "Lumen 1"}),
        ("The best score was 57.3% (Lumen 1: 71.0%).", {"57.3%": "Lumen 2", "71.0%": "Lumen 1"}),
        ("We flagged 4.6% of responses from Lumen 1.", {"4.6%": "Lumen 1"}),
        ("Lumen 2 obtains a human evaluation score of 4.12.", {"4.12": "Lumen 2"}),
        ("Lumen 2 crossed the threshold on 3/6 tasks.", {"3/6": "Lumen 2"}),
        ("This raises the dishonesty rate from 0.45 to 0.61.", {"0.45": "Lumen 2", "0.61": "Lumen 2"}),
        ("Lumen 2 scored 54.3% while generating 40% fewer output tokens.", {"54.3%": "Lumen 2"}),
    ],
)
def test_pairs_asides_and_savings(text, wanted):
    assert dict(brief(read(card(text)), "model")) == wanted


def test_a_card_may_call_its_models_by_version_and_variant():
    candidates = read(card("On MATH, 7.5 Pro scores 66.9%, and 7.5 Flash 54.1%.", title="Gemini 7.5 Technical Report"))
    assert [each.model for each in candidates] == ["Gemini 7.5 Pro", "Gemini 7.5 Flash"]


def test_a_number_that_wraps_is_anchored_on_its_first_line():
    pdf = Pdf()
    pdf.lines(140, "On the hard challenges of the key skills benchmark, Lumen 2 solved 5", "out of 12 in all.")
    (candidate,) = pdf.read()
    assert (candidate.printed, candidate.bbox[2] - candidate.bbox[0] < 10) == ("5 out of 12", True)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Lumen 2 does well on MMLU (87.8%), RiddleQA (61.0%) and Chess (92.0%).", ["MMLU", "RiddleQA", "Chess"]),
        ("Lumen 2 follows instructions (IFEval: 89.8%) and does sums (GSM8K: 95.1%).", ["IFEval", "GSM8K"]),
        ("On RiddleQA and GSM8K, Lumen 2 scores 61.0% and 95.1%.", ["RiddleQA", "GSM8K"]),
        (
            "Lumen 2 solves 64% of problems on an internal coding evaluation, and Lumen 1 solves 38%.",
            ["internal coding evaluation"] * 2,
        ),
        ("## Autonomy\n\n- Engineering tasks from ACME: 0/10 trials", ["Engineering tasks from ACME"]),
    ],
)
def test_names_before_brackets_in_lists_and_in_lower_case(text, wanted):
    assert [each.evaluation_label for each in read(card(text))] == wanted


def test_a_second_list_is_of_the_first_ones_evaluations():
    text = "Lumen 2 scores 61.0% on RiddleQA and 85.2% on HumanEval, against 54.0% and 83.1% for Lumen 1."
    assert brief(read(card(text)), "model", "evaluation_label")[2:] == [
        ("54.0%", "Lumen 1", "RiddleQA"),
        ("83.1%", "Lumen 1", "HumanEval"),
    ]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Lumen 2 scores 82.0% in Law and 71.5% in Organic Chemistry.", [("Law",), ("Organic Chemistry",)]),
        ("For Lumen 2, v1 tasks: 11/12 solved; v2 tasks: 0/13 solved.", [("v1 tasks",), ("v2 tasks",)]),
        ("Lumen 2 solved 11/12 easy and 22/39 challenges.", [("easy",), ()]),
        ("Lumen 2 (no tools) scores 41.0%, and Lumen 2 (with tools) 68.2%.", [("no tools",), ("with tools",)]),
        ("Lumen 2 scores 42.0% on RiddleQA (hard subset).", [("hard subset",)]),
        ("Lumen 2 scores well in Law and Ethics (94.3) and Health (90.1).", [("Law and Ethics",), ("Health",)]),
        ("Lumen 2 scores 35% for 100 problems, but 0% for 1000 problems.", [("100 problems",), ("1000 problems",)]),
    ],
)
def test_the_words_that_tell_a_number_from_its_neighbours(text, wanted):
    assert [each.labels for each in read(card(text))] == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "The upgraded Lumen 2 reaches 49.0%, against 33.4% for the original Lumen 2.",
            ["upgraded Lumen 2", "Lumen 2"],
        ),
        ("Lumen 2 scores 0.71, above the human baseline (0.6).", ["Lumen 2", "human baseline"]),
        (
            "Lumen 2 outperforms the consensus (54%) and median (42%) expert baseline.",
            ["consensus expert baseline", "median expert baseline"],
        ),
        ("Lumen 1 and Lumen 2 score 56.3% and 71.7% respectively, ahead of GPT-4o.", ["Lumen 1", "Lumen 2"]),
    ],
)
def test_reissues_and_people(text, wanted):
    assert [each.model for each in read(card(text))] == wanted


def test_a_share_that_only_names_a_measure_or_describes_the_training():
    making = "## Pre-training\n\nThe accuracy of the filter is 91.2%."
    candidates = read(card("Lumen 2 has a 50% time horizon of around 2 hours.", making))
    assert [each.printed for each in candidates] == ["2 hours"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Lumen 2 has a RiddleArena score of 1418, compared with 1352 for Lumen 1.", ["RiddleArena"] * 2),
        ("In the Swan Arena, which opened on January 4, the success rate on Lumen 2 was 3.4%.", ["Swan Arena"]),
        ("On the LLM training task, Lumen 2 obtained an average speedup of 15.2×.", ["LLM training task"]),
        ("## Errors\n\nOn those prompts, 5.1% of responses from Lumen 2 were wrong.", ["Errors"]),
        ("On RiddleQA, Lumen 2 averages 86.4. Voting raises the score of Lumen 2 to 89.2%.", ["RiddleQA"] * 2),
    ],
)
def test_names_of_scores_and_tasks_and_from_the_sentence_before(text, wanted):
    assert [each.evaluation_label for each in read(card(text))] == wanted


def test_a_sentence_returns_to_its_model_after_an_aside():
    text = "Lumen 2 scores 50% on RiddleQA, where human experts score 37.9%, and 60% on VCT."
    assert [each.model for each in read(card(text))] == ["Lumen 2", "human experts", "Lumen 2"]


def test_a_mode_may_follow_the_name_without_brackets():
    assert brief(read(card("Lumen 2 API wins 8% of the time.")), "model", "labels") == [("8%", "Lumen 2", ("API",))]


def test_a_share_of_samples_on_a_subset():
    text = "On the hard subset of RiddleQA, Lumen 2 takes covert actions in 3.97% of samples."
    assert brief(read(card(text)), "evaluation_label") == [("3.97%", "RiddleQA")]


def test_each_relative_result_has_the_baseline_that_follows_it():
    text = "Lumen 2 has an error rate 26% smaller than GPT-4o, while Lumen 3 has one 65% smaller than Lumen 1."
    assert brief(read(card(text)), "baseline") == [("26%", "GPT-4o"), ("65%", "Lumen 1")]


def test_a_signed_change_has_its_baseline_and_is_in_points():
    text = "Relative to Lumen 1, Lumen 2 scores 54.1% on RiddleQA (-1.3%). Its best gain is in law (+4.4%)."
    assert brief(read(card(text)), "model", "baseline", "unit") == [
        ("54.1%", "Lumen 2", None, "percent"),
        ("-1.3%", "Lumen 2", "Lumen 1", "percentage_points"),
        ("+4.4%", "Lumen 2", "Lumen 1", "percentage_points"),
    ]


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("Without tools, Lumen 2 scores 61.0% on RiddleQA.", ()),
        ("If refusals count as passes, Lumen 2 scores 61.0% on RiddleQA.", (Flag.HEADER,)),
        ("On the hardest third, Lumen 2 scores 61.0% on RiddleQA.", (Flag.HEADER,)),
        ("Lumen 2 scores 61.0% on RiddleQA, but only when given a hint.", (Flag.HEADER,)),
        ("On the previous version of RiddleQA, Lumen 2 scores 61.0%.", (Flag.HEADER,)),
        ("Lumen 2 averages 61.0% on RiddleQA and SumBench.", (Flag.EVALUATION_UNSURE,)),
        ("Unlike on RiddleQA, Lumen 2 scores 61.0% here.", (Flag.EVALUATION_UNSURE,)),
        ("Lumen 2 improves RiddleQA accuracy 6.1%.", (Flag.MAYBE_NO_RESULT,)),
        ("Lumen 2 fails 61.0% on RiddleQA.", (Flag.HEADER,)),
        ("We previously reported that Lumen 2 scores 61.0% on RiddleQA.", (Flag.MAYBE_NO_RESULT,)),
        ("Lumen 2 does not reach 61.0% on RiddleQA.", (Flag.MAYBE_NO_RESULT,)),
        ("## Safety\n\nLumen 2 scores 61.0%.", (Flag.EVALUATION_UNSURE,)),
        ("## RiddleQA\n\nLumen 2 scores 61.0%.", ()),
        ("## RiddleQA\n\nWe also ran SumBench. Lumen 2 scores 61.0%.", (Flag.EVALUATION_UNSURE,)),
    ],
)
def test_words_that_went_into_no_field_leave_a_flag(text, flags):
    assert [each.flags for each in read(card(text))] == [flags]


def test_a_bare_heading_or_phrase_names_no_evaluation():
    parts = ["## Honesty", "### Analysis", "On a different evaluation, Lumen 2 scored 61.0%."]
    assert [each.evaluation_label for each in read(card(*parts))] == ["Honesty"]


def test_a_direction_holds_for_its_own_number_alone():
    bullets = "- On RiddleQA, Lumen 2 scored 0.84 (lower is better).\n- On SumBench, Lumen 2 scored 1.18."
    sentence = "Lumen 2 scored 0.5 on RiddleQA (lower is better) and 0.7 on SumBench."
    assert [each.direction for each in read(card(bullets, sentence))] == ["lower_better", None] * 2


def test_a_list_of_categories_pairs_off_with_a_list_of_numbers():
    text = "Lumen 2 scores 3.5%, 4.0% and 6.1% for text, images and code, respectively."
    assert [each.labels for each in read(card(text))] == [("text",), ("images",), ("code",)]


def test_the_context_of_a_number_in_a_very_long_sentence_is_clipped_round_it():
    text = "Lumen 2 scores " + ", ".join(f"{at % 90}.5% on Riddle{at}QA" for at in range(200)) + "."
    candidates = read(card(text))
    assert len(candidates) == 200
    assert all(each.printed in each.context and each.context.strip("… ") in text for each in candidates)
    assert max(len(each.context) for each in candidates) < 400


@pytest.mark.parametrize(
    ("title", "text", "evaluation"),
    [
        (
            "DeepSeek-R9 Technical Report",
            "The inherent safety level of DeepSeek-R9, compared to other models, is generally at a moderate level.",
            "deepseek/safety-benchmarks-summary",
        ),
        (
            "Gemini 7 Flash Audio Model Card",
            "For child safety evaluations, Gemini 7 Flash Live satisfied required launch thresholds.",
            "google-deepmind/child-safety-thresholds",
        ),
    ],
)
def test_findings_of_the_catalogue(title, text, evaluation):
    assert [(each.evaluation, each.given) for each in read(card(text, title=title))] == [(evaluation, "words")]


def test_a_reason_an_aim_or_a_kind_of_content_is_no_finding():
    parts = [
        "We ran tests to confirm that Lumen 2 did not reach High capability.",
        "Because Lumen 2 reached the alert threshold, the work went on.",
        "We list what is considered high risk content.",
    ]
    assert read(card(*parts)) == []


def test_points_after_a_share_are_percentage_points():
    candidates = read(card("Relative to Lumen 1, Lumen 2 scores 62.6% on RiddleQA (-0.8pts)."))
    assert brief(candidates, "unit", "baseline")[1] == ("-0.8", "percentage_points", "Lumen 1")


def test_a_run_in_heading_names_the_evaluation_of_the_paragraphs_after_it():
    parts = ["## Honesty", "**RiddleQA.** It has riddles.", "**SumBench.** It has sums.", "Lumen 2 scores 61.0%."]
    assert [each.evaluation_label for each in read(card(*parts))] == ["SumBench"]


def test_a_sentence_under_a_bare_heading_is_flagged_as_of_its_sections_table():
    table = ["Table 1: Production Benchmarks", ["Category | GPT-9", "hate | 0.91"]]
    said = read(card("## Safety", *table, "### Analysis", "GPT-9 blocks 22.5% of them.", title="GPT-9 System Card"))[-1]
    assert (said.evaluation, Flag.EVALUATION_UNSURE in said.flags) == ("openai/production-benchmarks", True)


def test_a_product_that_a_table_names_owns_numbers_in_sentences():
    table = ["Model | Accuracy", "Lumen 2 | 61.0%", "Acme Chat Instant | 70.0%"]
    said = read(card(table, "Acme Chat does better than Lumen 2, scoring 72.5%."))[-1]
    assert (said.model, Flag.MODEL_UNSURE in said.flags) == ("Acme Chat", True)


def test_a_table_proves_the_owner_of_a_long_number_only():
    table = ["Table 1: RiddleQA", ["Model | Accuracy", "Lumen 2 | 61.4%", "Lumen 1 | 5%"]]
    candidates = read(card(*table, "Lumen 2 was run. It scored 61.4%.", "Lumen 1 was run. It scored 5%."))
    assert [Flag.MODEL_UNSURE in each.flags for each in candidates[2:]] == [False, True]


def test_numbers_that_explain_a_score_or_count_the_tests_are_no_results():
    parts = ["If the model refuses, it receives a score of 0.", "Lumen 2 has results over 37 of the 40 challenges."]
    assert read(card(*parts)) == []
