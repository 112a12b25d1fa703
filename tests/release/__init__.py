"""What release 0.1.0 promises, as recorded from it by `record.py`."""
