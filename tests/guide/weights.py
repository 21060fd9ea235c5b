"""What a built site's pages load, and how much that is."""

import gzip
import json
import re


def lessons(site):
    pages = sorted((site / "learn").glob("*.html"))
    return [page for page in pages if b" data-lesson=" in page.read_bytes()]


def loaded_by(page, later=True):
    """A lesson fetches its game later, when that is started."""
    tags = re.findall(
        r'<(?:script|link|img)\b([^>]*) (?:src|href)="([^"?]+)', page.read_text("utf-8")
    )
    links = [link for attributes, link in tags if later or 'type="later"' not in attributes]
    return [(page.parent / link).resolve() for link in links if not link.endswith(".html")]


def weight(page):
    """The gzipped bytes of a page and all that it loads as it opens."""
    files = page, *loaded_by(page, later=False)
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def kept_offline(site):
    worker = (site / "worker.js").read_text("utf-8")
    return list(json.loads(re.search(r"const FILES = (\{.*?\});", worker, re.DOTALL)[1]))
