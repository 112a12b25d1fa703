"""What each release promises. A folder named after a release's commit holds what `record.py` saw of it."""
