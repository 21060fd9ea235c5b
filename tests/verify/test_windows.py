"""What Windows needs, as nearly as it can be tested anywhere."""

import json
import re
from unittest.mock import Mock

from cribbage.verify import trees
from cribbage.verify.shell import windows_line


def test_a_job_outlives_its_process_and_is_ended_once(monkeypatch):
    api = Mock()
    api.CreateJobObjectW.return_value, api.OpenProcess.return_value = job, process = 2**40, 7
    monkeypatch.setattr(trees, "_kernel32", lambda: api)

    def calls():
        made = [(name, *(getattr(a, "value", a) for a in args)) for name, args, _ in api.mock_calls]
        api.reset_mock()
        return made

    tree = trees.Job(1234)
    assert calls()[-2:] == [("AssignProcessToJobObject", job, process), ("CloseHandle", process)]
    tree.kill()
    tree.kill()
    assert calls() == [("TerminateJobObject", job, 1), ("CloseHandle", job)]


def test_the_line_to_paste_holds_nothing_that_either_shell_would_act_on():
    requests = [{"id": 0}, {"id": 1, "name": 'Jo\'s ~ $5 `x` 100% "pub" & ♥ 🂡'}]
    lines = [json.dumps(request, ensure_ascii=False) for request in requests]
    line = windows_line(["my program", "it's"], lines)
    [script] = re.fullmatch(r'powershell -NoProfile -Command "([^"$`%]*)"', line).groups()
    feed, _, command = script.partition(" -replace '~',[char]34 | ")
    assert line.isascii()
    assert command == "& 'my program' 'it''s'"
    assert [json.loads(each.replace("~", '"')) for each in re.findall("'(.*?)'", feed)] == requests


def test_a_plain_command_is_left_plain():
    assert windows_line(["py", "hand.py", "5H"], []) == "py hand.py 5H"
    assert windows_line(["no such", "5H,5C"], []).endswith("\"& 'no such' '5H,5C'\"")
