"""The rules of the browser games: rounds of the timed hunt, a hunt's words, and a half-solved puzzle."""
