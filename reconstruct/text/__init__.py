"""Decoding bytes to text, folding text to capitals, and small pieces of English."""
