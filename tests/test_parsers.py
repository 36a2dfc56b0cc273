"""Properties of the parsers that this project wrote."""

import itertools
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from executor.agents.providers.wire import EventParser
from executor.core.encoding import decode
from executor.core.text import Masker, printable
from executor.core.units import format_duration, parse_duration
from executor.formats import yaml_reader
from executor.formats.workflow.parser import parse_workflow
from executor.formats.workflow.schema import StepFile
from executor.processes.output import LineSplitter, OutputBuffer

quick = settings(max_examples=150, derandomize=True, database=None, deadline=None)
plain = st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff"))
keys = st.sampled_from(
    [*StepFile.model_fields, "steps", "max", "until", "inputs", "defaults", "workspace", "git", "a", "b"]
)
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["a", "b", "{{ steps.a }}", "{{", "1", "once", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=4),
)


def pieces(data, cuts):
    edges = [0, *sorted(cut % (len(data) + 1) for cut in cuts), len(data)]
    return [data[start:end] for start, end in itertools.pairwise(edges) if end > start]


@quick
@given(st.lists(plain), st.sampled_from(["\n", "\r\n", "\r"]), st.lists(st.integers(0)))
def test_events_come_out_the_same_however_the_bytes_are_cut(texts, end, cuts):
    sent = [json.dumps(text, ensure_ascii=False).encode() for text in texts]
    data, events = (
        b"".join(b": note%bdata: %b%b%b" % (end.encode(), one, end.encode(), end.encode()) for one in sent),
        EventParser(),
    )
    assert [event for chunk in pieces(data, cuts) for event in events.feed(chunk)] == sent


@quick
@given(st.lists(st.binary(max_size=12).filter(lambda line: b"\n" not in line)), st.lists(st.integers(0)))
def test_lines_come_out_the_same_however_the_bytes_are_cut(sent, cuts):
    lines = LineSplitter(8)
    found = [line for chunk in pieces(b"".join(one + b"\n" for one in sent), cuts) for line in lines.feed(chunk)]
    assert found == [one if len(one) <= 8 else None for one in sent]


@quick
@given(st.integers(0, 200), st.integers(0, 200), st.lists(st.integers(0)))
def test_no_part_of_a_secret_survives_the_cut_in_long_output(before, after, cuts):
    excerpt = OutputBuffer(60, Masker(["XYZXYZXYZXYZ"]))
    for chunk in pieces(b"." * before + b"XYZXYZXYZXYZ" + b"." * after, cuts):
        excerpt.feed(chunk)
    assert not set("XYZ") & set(excerpt.text())


@quick
@given(
    st.lists(plain),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_text_reads_the_same_in_every_encoding(lines, encoding, end):
    assert decode(end.join(["a", *lines]).encode(encoding), "f") == "\n".join(["a", *lines])


@quick
@given(st.integers(0, 3599))
def test_duration_reads_back(seconds):
    assert parse_duration(format_duration(seconds * 1000)) == seconds * 1000


@quick
@given(
    st.recursive(
        plain, lambda inner: st.lists(inner) | st.dictionaries(st.text("abc", max_size=5), inner), max_leaves=8
    )
)
def test_json_reads_as_json_does(value):
    assert yaml_reader.read(json.dumps(value, indent="\t")).data == value


@quick
@given(st.text("a:-[]{}&*!|>'\"%@#,? \n\t\\", max_size=30))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        assert yaml_reader.read(text).line(()) >= 1
    except yaml_reader.Unreadable as error:
        assert error.line >= 1


@quick
@given(st.dictionaries(keys, documents, max_size=3), st.dictionaries(keys, documents, max_size=4))
def test_any_document_gives_a_workflow_or_problems(top, step):
    reading = parse_workflow(top | {"steps": {"a": step}})
    assert reading.problems or reading.workflow.steps["a"].body or reading.workflow.steps["a"].loop


@quick
@given(st.text())
def test_shown_text_holds_no_control_character(text):
    assert not any((ord(c) < 32 and c not in "\n\t") or 127 <= ord(c) < 160 for c in printable(text))
