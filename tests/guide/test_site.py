import json
import re
import socket
import struct
import subprocess
from functools import cache
from html import unescape
from urllib.request import ProxyHandler, build_opener

import pytest

from cribbage.drawing.cards import drawings
from cribbage.guide.digests import digest
from cribbage.guide.server import POLICY
from cribbage.scenarios.model import link_to
from cribbage.scenarios.reader import the_rulebook
from tests.conftest import CRIBBAGE
from tests.guide.weights import kept_offline, lessons, loaded_by, weight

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
    assert max(map(weight, lessons(site))) < 100_000


def test_the_game_is_light_enough(site):
    assert weight(site / "play/game.html") < 200_000


def test_a_page_holds_the_cards_that_it_draws_and_no_others(site):
    for page in site.rglob("*.html"):
        drawn = set(re.findall(r'href="#((?:card|court)-\w+)"', page.read_text("utf-8")))
        assert drawn == anchors(page) & drawings().keys(), page


def test_a_page_with_no_widget_loads_the_shell_alone(site):
    plain = [page for page in site.rglob("*.html") if b" data-widget=" not in page.read_bytes()]
    [shell] = {file for page in plain for file in loaded_by(page) if file.suffix == ".js"}
    assert not re.search(r'^"crib/(exercises|pages|strategy)/', shell.read_text("utf-8"), re.M)


def test_no_page_has_what_a_strict_host_forbids(site):
    inline_script = r'<script(?![^>]* src="[\w./-]+")|<\w[^<>]* on[a-z]+=|="javascript:'
    for page in site.rglob("*.html"):
        assert re.findall(inline_script, page.read_text("utf-8")) == [], page
        assert all(file.is_relative_to(site) and file.is_file() for file in loaded_by(page)), page


def test_what_is_kept_offline_is_every_page_and_what_they_use(site):
    kept = {site / path for path in kept_offline(site)}
    pages = set(site.rglob("*.html"))
    used = {file for page in pages for file in loaded_by(page)}
    banks = set(site.glob("_static/cribbage-bank-*"))
    assert kept >= pages | used | banks
    assert {file for file in kept - used if file.suffix in (".js", ".css")} == banks


def test_no_script_or_style_can_be_taken_for_another_versions(site):
    for path in kept_offline(site):
        if path.endswith((".js", ".css")):
            assert digest((site / path).read_bytes()) in path


def test_the_manifest_suits_any_sub_path(site):
    manifest = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    assert (manifest["scope"], manifest["start_url"]) == ("./", "index.html")
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"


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
                assert reply.headers["Content-Security-Policy"] == POLICY
        finally:
            server.terminate()


def test_a_busy_port(cli, site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = cli("guide", "--no-open", "--port", busy.getsockname()[1])
    assert done.returncode == 2
    assert "Cannot use port" in done.stderr
