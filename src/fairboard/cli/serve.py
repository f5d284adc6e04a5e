"""`fairboard serve`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from fairboard.core.words import _

DEFAULT_PORT = 8228


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps players and games.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Serve the app on this computer, and open it in the browser."""
    # The server takes most of a second to import, which the other commands need not wait for.
    from fairboard.web import server

    def announce(url: str) -> None:
        print(_("Fairboard is at {url} (press Ctrl-C to stop).").format(url=url), flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    server.serve(port, data or user_data_path("fairboard", appauthor=False), announce)
