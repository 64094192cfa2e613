"""Reports: one content, written as HTML and as PDF."""
