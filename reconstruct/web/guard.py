"""Keeping other sites out. Any page in the player's browser can send requests to a loopback port."""

import re

from flask import Response, abort, request

from reconstruct import limits

REQUEST_BYTES = 2 * limits.CLUE_FILE_BYTES
"""Room for the largest clue file, written as JSON."""

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def refuse_strangers() -> None:
    """Refuse a foreign Host, as in DNS rebinding; a foreign Origin, which is another site; and a huge body.

    A body that does not state its length is held to the same limit by Flask, while it is read.
    """
    host = request.headers.get("Host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        abort(403, "This server answers only at 127.0.0.1 and localhost.")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        abort(403, "This server answers only its own pages.")
    if (request.content_length or 0) > REQUEST_BYTES:
        abort(413, f"The request is over the limit of {REQUEST_BYTES // limits.MEGABYTE} MB.")


def confine(response: Response) -> Response:
    """Have the browser load nothing from elsewhere, and run no script but the pages' own files."""
    response.headers.update(_HEADERS)
    return response
