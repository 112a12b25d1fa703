"""The library's functions that need word lists or pages. The commands are their thin callers."""
