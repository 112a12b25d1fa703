"""The browser games: a loopback server, which the files of `pages` call.

The page keeps the game in progress and sends it with each request, so the server may restart at any time.
The routes under /api are private to the pages, and ship with them.
"""
