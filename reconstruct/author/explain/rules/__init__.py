"""The ways of reasoning. Each is a `Rule`, and `rulebook.py` picks those that bear on a puzzle."""
