"""Text in and out: decoding, Markdown, JSON for other programs, and descriptions of fields."""
