import pytest

from data import text


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (2.77011, "2.770"),
        (-17768.503, "−17,769"),
        (0.0404726, "0.0405"),
        (6.0136e-7, "6.01 × 10⁻⁷"),
        (-0.0, "0.000"),
        (3.2e15, "3.20 × 10¹⁵"),
        (float("nan"), "undefined"),
    ],
)
def test_numbers_are_written_to_be_read(value, shown):
    assert text.number(value) == shown
