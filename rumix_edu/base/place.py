"""Where the course is being read: in Jupyter, or on a page of the site."""

from urllib.parse import parse_qsl, quote, urldefrag, urlencode, urljoin

address = ""
"""The address of the site's page that is open, which the site sets. In Jupyter it is empty."""


def on_site() -> bool:
    return bool(address)


def page_name(notebook: str) -> str:
    """The file that the site makes of a notebook."""
    return notebook.removesuffix(".ipynb") + ".html"


def href(notebook: str) -> str:
    """A notebook beside this one. Being relative, it works in every view, under any base URL."""
    return quote(page_name(notebook) if on_site() else notebook)


def link_to(notebook: str, /, **wanted: object) -> str:
    """A page of the site, in full. What follows "#" is never sent to the site's host."""
    return f"{urljoin(address, href(notebook))}#{urlencode(wanted, safe=',/')}"


def asked() -> dict[str, str]:
    """What `link_to` put into the address of this page."""
    return dict(parse_qsl(urldefrag(address).fragment))
