"""Write a document as a self-contained HTML page and as a PDF."""

import base64
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import typst

from napari_sperm.reports.document import Document

_TEMPLATES = Path(__file__).parent / "templates"
_MEDIA_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg"}
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_fonts = cache(typst.Fonts)


def render(template: str, **values: object) -> bytes:
    return _ENVIRONMENT.get_template(template).render(values).encode()


def write_document(document: Document, stem: Path) -> None:
    """Write `<stem>.html` and `<stem>.pdf`."""
    sources = {
        name: f"data:{_MEDIA_TYPES[name[-3:]]};base64,{base64.b64encode(data).decode()}"
        for name, data in document.files.items()
    }
    Path(f"{stem}.html").write_bytes(render("report.html", document=document, sources=sources))
    # Typst gets the content as data, so none of it is read as markup.
    content = json.dumps({"title": document.title, "blocks": document.blocks})
    files = {"main.typ": (_TEMPLATES / "report.typ").read_bytes(), **document.files}
    with TemporaryDirectory(dir=stem.parent, prefix=".") as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        pdf = typst.compile(
            Path(folder, "main.typ"), font_paths=_fonts(), sys_inputs={"content": content}
        )
    Path(f"{stem}.pdf").write_bytes(pdf)
