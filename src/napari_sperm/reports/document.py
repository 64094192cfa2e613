"""The content of a report, apart from its layout. All of its text is plain."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Picture:
    suffix: str  # svg or jpg
    data: bytes
    caption: str = ""


@dataclass
class Document:
    title: str
    blocks: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)

    def heading(self, text: str) -> None:
        self.blocks.append({"kind": "heading", "text": text})

    def text(self, *paragraphs: str, kind: str = "text") -> None:
        """`kind` is text, note or warning."""
        self.blocks += [{"kind": kind, "text": text} for text in paragraphs]

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Add a table, without the columns that are empty."""
        cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
        kept = [index for index in range(len(header)) if any(row[index] for row in cells)]
        if kept:
            shown = [[row[index] for index in kept] for row in (header, *cells)]
            self.blocks.append({"kind": "table", "header": shown[0], "rows": shown[1:]})

    def pictures(self, pictures: Sequence[Picture], n_columns: int) -> None:
        items = []
        for picture in pictures:
            name = f"{len(self.files)}.{picture.suffix}"
            self.files[name] = picture.data
            items.append({"file": name, "caption": picture.caption})
        if items:
            self.blocks.append({"kind": "pictures", "pictures": items, "columns": n_columns})
