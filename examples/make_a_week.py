"""A week of puzzles that get harder, as one booklet with the answers at the back."""

from pathlib import Path

from reconstruct import explain, generate, to_html

week = [generate(difficulty="easy" if n < 3 else "medium" if n < 6 else "hard", seed=n) for n in range(7)]
week.sort(key=lambda puzzle: explain(puzzle).effort or 0)
Path("week.html").write_text(to_html(week, title="This week", answers=True), "utf-8")
print(f"{len(week)} puzzles in week.html")
