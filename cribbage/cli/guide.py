"""The guide command."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from cribbage.cli.options import PATH
from cribbage.guide.server import HOST, server_for
from cribbage.guide.site import built_site, copy_site


@click.command()
@click.argument("page", default="", metavar="[PAGE]")
@click.option("--out", type=PATH, metavar="DIR", help="Write the static site there, and exit.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The default is 8121.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def guide(page: str, out: Path | None, port: int | None, no_open: bool) -> None:
    """Open the guide in a browser, building it first if it is out of date.

    PAGE is a link from a report, such as rules/show/flush.html.
    """
    with built_site(click.echo) as site:
        if out:
            copy_site(site, out)
            click.echo(f"Wrote the guide. Open {out / 'index.html'}, or publish the folder.")
            return
        if not (site / page.partition("#")[0]).exists():
            raise click.UsageError(f"The guide has no page {page!r}.")
        with server_for(site, port) as server, suppress(KeyboardInterrupt):
            address = f"http://{HOST}:{server.server_port}/{page}"
            click.echo(f"The guide is at {address}\nPress Ctrl-C to stop.")
            if not no_open:  # In a thread, because a text-mode browser would not return.
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
