import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.cli.shared.terminal import json_files
from holecard.cli.shared.terminal.prompts import LONGEST_ANSWER
from holecard.refusal import Refusal
from tests.support.in_process import invoke_holecard
from tests.support.processes import HOLECARD, PATIENCE, environment
from tests.support.strategies import JSON

pytestmark = pytest.mark.slow


def run_capped(*arguments, stdin=subprocess.DEVNULL):
    capped = ["sh", "-c", 'ulimit -v 2000000 && exec "$@"', "sh", *HOLECARD, *map(str, arguments)]
    done = subprocess.run(capped, stdin=stdin, capture_output=True, timeout=PATIENCE, env=environment())
    return done.returncode, done.stderr.decode()


@pytest.mark.longest
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to the cap.")
def test_under_a_cap_of_2_gb_what_is_too_large_is_refused_in_one_line(tmp_path):
    with open("/dev/zero", "rb") as endless:  # noqa: PTH123
        assert run_capped("verify", "-", stdin=endless) == (
            1,
            "holecard: The input is over the limit of 256 MB. Split it, and give one part at a time.\n",
        )
    # The most memory that a file can take: the largest, with text that widens twice and JSON that swells.
    (file := tmp_path / "swollen.json").write_bytes('{"李🦊":['.encode() + b"{}," * 85_000_000 + b"{}]}")
    assert run_capped("replay", file) == (
        1,
        "holecard: Round 1: It is over the limit of 32 MB for one round or shoe.\n",
    )
    file.unlink()


def test_a_line_without_end_is_no_answer_to_a_prompt():
    status, _, told = invoke_holecard("play", stdin=b"1" * (LONGEST_ANSWER + 1))
    assert (status, told) == (1, "holecard: A line of the input is over the limit of 100,000 characters.\n")


@pytest.fixture(scope="module")
def read_in_small_steps(tmp_path_factory):
    file = tmp_path_factory.mktemp("json") / "values.json"

    def read(content, largest_value):
        file.write_bytes(content)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(json_files, "_WINDOW_STEP", 7)
            patch.setattr(json_files, "LARGEST_VALUE", largest_value)
            return list(json_files.values_in(str(file)))

    return read


@given(
    values=st.lists(JSON.map(lambda value: {"é🦊": value}), max_size=8),
    gap=st.sampled_from(["", "\r\n", " " * 300]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_values_are_the_same_wherever_the_window_ends(read_in_small_steps, values, gap, encoding):
    each = [json.dumps(value, ensure_ascii=False).encode(errors="replace").decode() for value in values]
    for text in (gap.join(each), f"{gap}[{gap}{f'{gap},{gap}'.join(each)}{gap}]{gap}"):
        read = read_in_small_steps(text.encode(encoding), max(map(len, each), default=1))
        assert json.dumps(read) == json.dumps([json.loads(value) for value in each])


@pytest.mark.parametrize("ending", ['{"a": tru}]', "1 2]", "]", "1", '"open', ""])
@pytest.mark.parametrize("between", [",", ",\n"])
def test_a_fault_far_into_an_array_is_placed_as_in_the_whole_text(read_in_small_steps, between, ending):
    text = "[\n" + f'{{"a": 1}}{between}' * 50 + ending
    with pytest.raises(json.JSONDecodeError) as whole:
        json.loads(text)
    with pytest.raises(Refusal) as refusal:
        read_in_small_steps(text.encode(), 20)
    # Later Pythons point at a last comma, rather than at what follows it.
    if "trailing comma" not in whole.value.msg:
        assert f"line {whole.value.lineno}, column {whole.value.colno}: {whole.value.msg}" in str(
            refusal.value
        )


@pytest.mark.parametrize("value", ['"' + "x" * 99 + '"', json.dumps([True] * 99), json.dumps("x" * 15)])
def test_a_value_over_the_limit_is_said_to_be_so_wherever_it_is_cut(read_in_small_steps, value):
    for indent in range(8):
        with pytest.raises(Refusal, match="over the limit"):
            read_in_small_steps(f'{" " * indent}{{"a": {value}}}'.encode(), 20)
