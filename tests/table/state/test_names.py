import pytest

from holecard.blackjack import Refusal
from holecard.table.state.names import check_chat_line, check_keeps_code_secret, check_name


@pytest.mark.parametrize(
    "name", ["A", "x" * 24, "李\u3000明", "علی\u200cرضا", "👨\u200d👩\u200d👧", "<b>=1+1", "हिन्दी"]
)
def test_a_name_in_any_script_is_trimmed_and_otherwise_kept(name):
    assert check_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 25, "a\x00b", "a\x1b[2J", "\u202e", "\u2065", "\u200d", "\u3164", 7, None]
)
def test_a_name_that_is_blank_long_or_unprintable_is_refused(name):
    with pytest.raises(Refusal, match="1 to 24 printable characters"):
        check_name(name)


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë\tLee",
        "Zoë \r\n Lee",
        "\ufeffZo\u200bë Lee",
        "\u202aZoë Lee\u202c",
        "\u202eZoë Lee\u2065",
        "\uf0b7 Zoe\u0308 Lee\xad",
    ],
)
def test_what_a_paste_drags_along_is_cleaned_off(pasted):
    assert check_name(pasted) == check_chat_line(pasted) == "Zoë Lee"


@pytest.mark.parametrize("name", ["abc234", "ＡＢＣ２３４", "ABC\u200d234", "ABC 234 é"])
def test_no_spelling_of_the_code_gets_into_a_name(name):
    with pytest.raises(Refusal, match="cannot hold the table's code"):
        check_keeps_code_secret(name, "ABC234")
