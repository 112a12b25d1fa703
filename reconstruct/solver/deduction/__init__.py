"""What follows from the clues without any search. Every engine starts from it."""
