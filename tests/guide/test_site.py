import gzip
import re
import socket
import subprocess
from functools import cache
from html import unescape
from urllib.request import ProxyHandler, build_opener

import pytest

from cribbage.scenarios.model import link_to
from cribbage.scenarios.reader import the_rulebook
from tests.conftest import CRIBBAGE

pytestmark = pytest.mark.slow


@cache
def anchors(page):
    return set(re.findall(r' id="([^"]+)"', page.read_text("utf-8")))


def test_every_case_and_rule_is_where_the_verifier_says(site):
    book = the_rulebook()
    links = [link_to(case.id) for case in book.cases] + [
        link_to(r.id, rule=True) for r in book.rules
    ]
    for link in links:
        page, anchor = link.split("#")
        assert anchor in anchors(site / page), link


def test_every_link_within_the_site_leads_somewhere(site):
    for page in site.rglob("*.html"):
        for link in set(re.findall(r' (?:href|src)="([^"]+)"', page.read_text("utf-8"))):
            if "://" not in link:
                path, _, anchor = unescape(link).partition("#")
                target = (page.parent / path.partition("?")[0]).resolve() if path else page
                assert target.is_file(), (page, link)
                assert not anchor or "=" in anchor or anchor in anchors(target), (page, link)


def test_a_lesson_is_light(site):
    for page in (site / "learn").glob("*.html"):
        needs = re.findall(r'(?:src|href)="\.\./(_static/[^"?]+)', page.read_text("utf-8"))
        files = [page, *(site / name for name in needs)]
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 150_000


def test_out_never_removes_or_replaces_a_file_of_yours(cli, site, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("mine")
    assert cli("guide", "--out", "out").returncode == 2
    assert [file.read_text() for file in (tmp_path / "out").iterdir()] == ["mine"]

    (tmp_path / "out/index.html").rename(tmp_path / "out/notes.txt")
    for _ in range(2):
        done = cli("guide", "--out", "out")
        assert (done.returncode, "Building" in done.stdout) == (0, False)
    assert (tmp_path / "out/notes.txt").read_text() == "mine"


def test_the_guide_is_served_on_this_machine(site):
    command = [
        *CRIBBAGE,
        "guide",
        "--no-open",
        "--port",
        "0",
        "rules/show/flush.html#show.flush.four",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as reply:
                assert b"Four hearts in the hand" in reply.read()
        finally:
            server.terminate()


def test_a_busy_port(cli, site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = cli("guide", "--no-open", "--port", busy.getsockname()[1])
    assert done.returncode == 2
    assert "Cannot use port" in done.stderr
