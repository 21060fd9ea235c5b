"""The rulebook's steps, words, rule sets and ops, as they were exported."""

import json
from pathlib import Path
from typing import Any

# A JSON object, such as a request, a reply or a rule set.
Keys = dict[str, Any]

VOCABULARY: Keys = json.loads(Path(__file__).with_name("vocabulary.json").read_text("utf-8"))
