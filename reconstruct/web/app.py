"""The Flask application: the pages, their files, and the routes that they call."""

from pathlib import PurePosixPath

from flask import Flask, abort, redirect
from werkzeug import Response

from reconstruct.render.page_files import TYPES, page_files
from reconstruct.web.find import find_routes, page_for
from reconstruct.web.guard import REQUEST_BYTES, confine, refuse_strangers
from reconstruct.web.hunt import hunt_routes
from reconstruct.web.messages import failure
from reconstruct.web.puzzles import puzzle_routes
from reconstruct.web.setter import setter_routes
from reconstruct.web.sources import Sources
from reconstruct.web.streaming import Streams


def create_app(sources: Sources) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.before_request(refuse_strangers)
    app.after_request(confine)
    app.register_error_handler(Exception, failure)
    streams = Streams()
    app.extensions["streams"] = streams  # The server stops them when it shuts down.
    app.register_blueprint(hunt_routes(sources), url_prefix="/api/hunt")
    app.register_blueprint(puzzle_routes(sources, streams), url_prefix="/api/puzzle")
    app.register_blueprint(setter_routes(sources, streams), url_prefix="/api/puzzle")
    app.register_blueprint(find_routes(sources), url_prefix="/api/find")
    files = page_files()  # They are all read now, so that no name in a request reaches the file system.

    @app.get("/")
    def home() -> Response:
        return redirect(page_for(sources))

    @app.get("/<any(hunt, puzzle, find):name>")
    def page(name: str) -> Response:
        return static(f"{name}.html")

    @app.get("/static/<path:name>")
    def static(name: str) -> Response:
        if name not in files:
            abort(404)
        return Response(files[name], mimetype=TYPES[PurePosixPath(name).suffix])

    return app
