"""Keeps other web sites out. A page from anywhere can make a browser call an address on this computer."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairboard.core.words import _

LOCAL_NAMES = ("127.0.0.1", "localhost")
# Styles may be inline because the artwork's paints are.
POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"


def is_local(headers: Headers) -> bool:
    """A foreign Host is a name rebound to this computer; a foreign Origin is another site's script."""
    host = headers.get("host", "")
    return host.partition(":")[0] in LOCAL_NAMES and headers.get("origin", f"http://{host}") == f"http://{host}"


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = POLICY
                headers["X-Content-Type-Options"] = "nosniff"
                # Without this a browser may pair an updated server with yesterday's scripts.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] == "http" and not is_local(Headers(scope=scope)):
            refusal = JSONResponse({"detail": _("Fairboard answers only its own pages, on this computer.")}, 403)
            await refusal(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)
