"""A notebook as a page: its text, ready to read, and its code, which the worker runs."""

import re
from base64 import b64encode
from html import escape, unescape
from mimetypes import guess_type
from pathlib import Path
from string import Template
from urllib.parse import quote, unquote

import mistune

from rumix_edu.base.place import page_name
from rumix_edu.site.course import Cell, Course

STATIC = Path(__file__).with_name("static")
_ADDRESS = re.compile(
    r"""(<(?:a|img|iframe|audio|video|source)\b[^>]*? (href|src)=)(["'])(.*?)\3"""
)
_markdown = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["table", "strikethrough", "task_lists", "url"],
)


def _address(course: Course, notebook: str, cell: Cell, attribute: str, given: str) -> str:
    """Where a link leads on the site. A picture goes into the page, to be there offline."""
    name, mark, fragment = unquote(unescape(given)).partition("#")
    if attribute == "href":
        if name.removeprefix("./") in course.notebooks:
            return escape(quote(page_name(name)) + mark + fragment)
        if not name or re.match(r"\w+:|//", name):
            return given
    elif name.startswith("data:"):
        return given
    elif attached := cell.attachments.get(name.removeprefix("attachment:")):
        kind, data = next(iter(attached.items()))
        return escape(f"data:{kind};base64,{data}")
    elif path := course.beside(name):
        return f"data:{guess_type(path.name)[0]};base64,{b64encode(path.read_bytes()).decode()}"
    course.remarks.append(f"{notebook} refers to {name}, which will not be on the site.")
    return given


def _cell(course: Course, notebook: str, cell: Cell) -> str:
    if cell.code:
        return f'<div class="rx-cell" data-code="{escape(cell.source)}" aria-busy="true"></div>'

    def readdressed(found: re.Match[str]) -> str:
        return f'{found[1]}"{_address(course, notebook, cell, found[2], found[4])}"'

    return f'<div class="rx-prose">{_ADDRESS.sub(readdressed, str(_markdown(cell.source)))}</div>'


def body_of(course: Course, notebook: str) -> str:
    cells = (cell for cell in course.notebooks[notebook] if cell.source.strip())
    return "\n".join(_cell(course, notebook, cell) for cell in cells)


def page(body: str, folder: str) -> bytes:
    """`folder` holds this version's scripts and styles."""
    heading = re.search(r"<h1>(.*?)</h1>", body)
    title = re.sub(r"<.*?>", "", heading[1]) if heading else "Rumix Edu"
    frame = Template((STATIC / "page.html").read_text("utf-8"))
    return frame.substitute(title=title, body=body, folder=folder).encode()
