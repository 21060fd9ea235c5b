import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from cribbage.protocol.serve import reply_to
from cribbage.scenarios.reader import the_rulebook

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 200) | st.floats() | st.sampled_from(["5H", "x"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.just("kind"), inner),
    max_leaves=8,
)
ONE_OF_EACH_OP = list({case.request.op: case for case in the_rulebook().cases}.values())


def test_the_engine_answers_a_line_at_a_time(cli):
    requests = [
        '\ufeff{"id":0,"op":"hello","protocol":1}\r',
        "",
        '{"id":1,"op":"peg","rules":"six-card","pile":["4C","6D","5H"],"new":1}',
        "nonsense",
        '{"id":3,"op":"bid"}',
        '{"id":4,"op":"peg","rules":"six-card","pile":["4C","4C"]}',
        '{"id":5,"op":"deal","rules":"six-card","dealer":0,"scores":[0,0],"starter":"TC",'
        '"hands":[["9S","8D","7S","6H"],["QH","KS","QD","JC"]],"crib":["AD","4D","2H","3C"]}',
    ]
    output = cli("engine", input="\n".join(requests)).stdout
    hello, peg, nonsense, unknown, twice, deal = map(json.loads, output.splitlines())
    assert (hello["protocol"], len(hello["ops"]), len(hello["rules"])) == (1, 10, 7)
    assert hello["house_rules"] is True
    assert (peg, deal) == ({"id": 1, "points": 5}, {"id": 5, "scores": [19, 13]})
    assert unknown == {"id": 3, "unsupported": True}
    assert "JSON" in nonsense["error"]
    assert "twice" in twice["error"]


def test_a_byte_order_mark_alone_is_a_blank_line(cli):
    output = cli("engine", input='\ufeff\r\n{"id":1,"op":"bid"}\r\n').stdout
    assert [json.loads(line) for line in output.splitlines()] == [{"id": 1, "unsupported": True}]


@pytest.mark.parametrize(
    ("keys", "reply"),
    [
        ('"rules": {"points": {"fifteen": 1.0}}', {"points": 4}),
        ('"rules": {"based_on": "box", "skunk": null}', {"points": 5}),
        ('"rules": {"jokers": 2}', "no house rule called jokers"),
        ('"rules": "nine-card"', {"unsupported": True}),
        ('"pile": "4C"', '"pile" must be a list of cards such as "TC", not "4C".'),
        ('"pile": ["4C\\n"]', '"pile" must be a list of cards'),
        ('"pile": ["\\ud800"]', '"pile" must be a list of cards'),
    ],
)
def test_rules_and_cards_on_the_wire(keys, reply):
    got = reply_to(b'{"id": 1, "op": "peg", "pile": ["4C", "6D", "5H"], %s}' % keys.encode())
    assert reply in got["error"] if isinstance(reply, str) else got == {"id": 1, **reply}


@pytest.mark.parametrize(
    ("keys", "reply"),
    [
        ({}, {"points": [29, 14, 29]}),
        ({"detail": True}, {"points": [29, 14, 29]}),
        ({"rules": {"points": {"nobs": 0}}}, {"points": [28, 14, 28]}),
        ({"starters": []}, {"points": []}),
        ({"starters": ["5D", "5H"]}, "five of hearts is given twice"),
        ({"starters": ["5D", "1H"]}, '"starters" must be a list of cards'),
        ({"hand": ["5H", "5H", "5S", "JD"]}, "five of hearts is given twice"),
        ({"hand": ["5H"]}, "not 1"),
    ],
)
def test_a_hand_with_any_starters(keys, reply):
    asked = {"hand": ["5H", "5C", "5S", "JD"], "starters": ["5D", "2C", "5D"], "crib": False}
    got = reply_to(json.dumps({"id": 1, "op": "starters", **asked, **keys}).encode())
    got = json.loads(json.dumps(got))
    assert reply in got["error"] if isinstance(reply, str) else got == {"id": 1, **reply}


def test_the_engine_writes_any_id_back_in_ascii(cli):
    ids = ["plain", "♣", "\ud800", 2**70]
    asked = "".join(json.dumps({"id": id, "op": "bid"}) + "\n" for id in ids)
    replies = [json.dumps({"id": id, "unsupported": True}) for id in ids]
    assert cli("engine", input=asked).stdout.splitlines() == replies


@pytest.mark.parametrize("key", ["id", "op", "pile", "rules"])
@pytest.mark.parametrize(
    "value",
    ["NaN", "1e999", "[" * 980 + "]" * 980, '{"a":' * 5000 + "1" + "}" * 5000, "[" * 5000],
    ids=lambda text: f"{text[:5]}-{len(text)}",
)
def test_a_value_that_json_cannot_carry_is_still_answered_in_json(key, value):
    reply = reply_to(f'{{"id": 1, "op": "peg", "pile": [], "{key}": {value}}}'.encode())
    assert json.loads(json.dumps(reply, allow_nan=False)).keys() & {"error", "unsupported"}


def test_deep_nesting_and_brackets_in_text_spoil_nothing_else():
    deep, text = "[" * 2000 + "]" * 2000, json.dumps('\\"[' * 200)
    line = f'{{"id": {text}, "more": {deep}, "op": "peg", "pile": ["5H", "TC"]}}'
    assert reply_to(line.encode()) == {"id": json.loads(text), "points": 2}


@pytest.mark.slow
@settings(max_examples=1000)
@given(st.sampled_from(ONE_OF_EACH_OP), st.data())
def test_any_request_gets_a_reply(case, data):
    request = to_builtins(case.request)
    spoiled = request | {data.draw(st.sampled_from(list(request))): data.draw(JSON)}
    assert reply_to(json.dumps({"id": 7, **spoiled}).encode())["id"] == 7


@pytest.mark.slow
def test_export_writes_cases_that_fit_the_schema(cli, tmp_path):
    assert cli("export", "out").returncode == 0
    schema = json.loads((tmp_path / "out/protocol.schema.json").read_text())
    exported = json.loads((tmp_path / "out/cases.json").read_text())
    cases = exported["cases"] + exported["house_cases"]
    assert sorted(case["id"] for case in cases) == sorted(case.id for case in the_rulebook().cases)
    assert all(isinstance(case["request"]["rules"], str) for case in exported["cases"])

    def check(message, name):
        part = {"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"}
        jsonschema.Draft202012Validator(part).validate(message)

    jsonschema.Draft202012Validator.check_schema(schema)
    for case in cases:
        check(case["request"], f"{case['request']['op']}-request")
        check(case["reply"], f"{case['request']['op']}-reply")
    check({"id": 1, "points": 0, "combinations": None}, "show-reply")
    hand = {"rules": "six-card", "hand": ["5H", "5C", "5S", "JD"], "crib": False}
    check({"id": 1, "op": "starters", **hand, "starters": ["5D"]}, "starters-request")
    check({"id": 1, "points": [29]}, "starters-reply")
    check(reply_to(b"nonsense"), "show-reply")
    check({"id": 0, "protocol": 1, "name": "x", "ops": ["show"], "version": None}, "hello-reply")
    for wrong in ({"id": 1, "points": "8"}, {"points": 8}):
        with pytest.raises(jsonschema.ValidationError):
            check(wrong, "show-reply")
    assert f"{len(cases)} passed" in cli("verify", "--features", "out/features").stdout
