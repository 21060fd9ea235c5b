"""Known-failures lists for a user's own scenarios."""

import pytest

from cribbage.verify.known import KnownFailures

STEPS = "Given the hand 2H 4H 6H 8H\nAnd the starter QC\nWhen the hand is counted\nThen it scores 9"


def test_a_list_that_was_written_is_read_back_and_keeps_the_rulebooks_entries(cli, tmp_path):
    ids = ["crib-flush", "bug#12", "#13", "flush.(crib)", "it's", "fünf"]
    examples = "".join(f"@id:{id}\nExample: Wrong\n{STEPS}\n" for id in ids)
    (tmp_path / "mine.feature").write_text(f"Feature: Mine\n{examples}", "utf-8")
    standing = ["# Ours", "show.flush.crib-four  # on purpose", "play.runs.*"]
    listed = tmp_path / "known.txt"
    listed.write_text("\n".join([*standing, "show.gone", "mine.gone"]))

    cli("verify", "--features", "mine.feature", "--write-known-failures", listed)
    lines = listed.read_text("utf-8").splitlines()
    assert lines[:3] == standing
    assert [line.split()[0] for line in lines[3:]] == ids
    assert cli("verify", "--features", "mine.feature", "--known-failures", listed).returncode == 0


@pytest.mark.parametrize("entry", ["crib-flush", "mine.*"])
def test_an_entry_whose_scenario_has_gone_is_pointed_out(tmp_path, entry):
    (tmp_path / "known.txt").write_text(f"{entry}# why\n")
    assert list(KnownFailures.read(tmp_path / "known.txt").problems(["other"])) == [entry]
