from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extract.domain.quantity import Unit, find_quantities, parse_quantity

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


@pytest.mark.parametrize(
    ("printed", "value", "details"),
    [
        ("0.50%", "0.50", {"unit": Unit.PERCENT}),
        ("−10.4%", "-10.4", {"signed": True}),
        ("–2.7%", "-2.7", {}),
        ("+3.1 pp", "3.1", {"unit": Unit.PERCENTAGE_POINTS}),
        ("<0.1%", "0.1", {"bound": "<"}),
        (">=25%", "25", {"bound": "≥"}),
        ("≈40%", "40", {"bound": "~"}),
        ("0.5-1.5%", "0.5", {"range_end": Decimal("1.5"), "unit": Unit.PERCENT}),
        ("97,4 %", "97.4", {}),
        ("0,974", "0.974", {}),
        ("2,439", "2439", {"unit": None}),
        ("12\u2009480", "12480", {}),
        ("$5,478.16", "5478.16", {"unit": Unit.OTHER}),
        ("7/10", "7", {"denominator": 10, "unit": Unit.COUNT}),
        ("7 out of 30", "7", {"denominator": 30}),
        ("16.45/45", "16.45", {"denominator": 45}),
        ("99.38% (± 0.21%)", "99.38", {"interval": "± 0.21%"}),
        ("4.1 ± 0.3%", "4.1", {"unit": Unit.PERCENT}),
        ("0.91 [0.88, 0.93]", "0.91", {"interval": "[0.88, 0.93]"}),
        ("62% (95% CI: 58-66%)", "62", {"interval": "95% CI: 58-66%"}),
        ("17.4+1.5 −1.9", "17.4", {"interval": "+1.5 −1.9"}),
    ],
)
def test_a_printed_number(printed, value, details):
    quantity = parse_quantity(printed)
    assert str(quantity.value) == value
    assert {name: getattr(quantity, name) for name in details} == details


@pytest.mark.parametrize("text", ["", "N/A", "-", "45.2/67.1", "80/60", "5-shot", "about 4"])
def test_what_is_not_one_number(text):
    assert parse_quantity(text) is None


@seeded
@given(
    st.decimals(-(10**6), 10**6, places=2), st.sampled_from(["", "<", "~"]), st.sampled_from(["", "%"]), st.booleans()
)
def test_printing_and_parsing_keeps_every_digit(number, bound, mark, grouped):
    quantity = parse_quantity(f"{bound}{number:{',' * grouped}f}{mark}".replace("-", "−"))
    assert (quantity.value.as_tuple(), quantity.bound) == (number.as_tuple(), bound or None)


@seeded
@given(st.text("0123456789.,-−–+±%/<~()[] e$xof\u2009", max_size=30))
def test_numbers_in_any_text_lie_where_they_say_and_apart(text):
    end = 0
    for quantity in find_quantities(text):
        assert text[slice(*quantity.span)] == quantity.printed
        assert end <= quantity.span[0] <= quantity.digits[0] < quantity.digits[1] <= quantity.span[1]
        end = quantity.span[1]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("▼ 0.9%", "-0.9"),
        ("↑0.2%", "0.2"),
        ("− 10.4", "-10.4"),
        ("９７．４％", "97.4"),
        ("1.2 × 10^−3", "0.0012"),
        ("3.5×10⁻⁵", "0.000035"),
        ("2·10³", "2000"),
        ("10^-2", "0.01"),
    ],
)
def test_arrows_wide_digits_and_powers_of_ten(text, value):
    quantity = parse_quantity(text)
    assert (quantity.printed, str(quantity.value)) == (text, value)
