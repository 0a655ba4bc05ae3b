"""What a tablet needs to keep the site on its home screen."""

import json

import typst

from rumix_edu.render.engrave import glyph_outline

GREEN = "#16423f"
_TREBLE_CLEF = "E050"
_PICTURE = (
    "#set page(width: 1in, height: 1in, margin: 0pt)\n#image(bytes(sys.inputs.svg), width: 1in)"
)


def home_screen() -> dict[str, bytes]:
    """The manifest and its icons: a card on the felt, small enough for any launcher's mask."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path d="M0 0h100v100H0z" fill="{GREEN}"/><g transform="rotate(-8 50 50)">'
        '<rect x="28" y="19" width="44" height="62" rx="6" fill="#fff"/>'
        f'<path transform="translate(40 57) scale(.03 -.03)" d="{glyph_outline(_TREBLE_CLEF)}"/>'
        "</g></svg>"
    )
    fonts, sizes = typst.Fonts(include_system_fonts=False), (192, 512)
    files = {}
    for size in sizes:
        picture = typst.compile(
            _PICTURE.encode(), format="png", ppi=size, sys_inputs={"svg": svg}, font_paths=fonts
        )
        files[f"icon-{size}.png"] = picture if isinstance(picture, bytes) else picture[0]
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in sizes
    ]
    manifest = {"name": "Rumix Edu", "start_url": "./", "display": "standalone", "icons": icons}
    colours = {"theme_color": GREEN, "background_color": "#fff"}
    return files | {"manifest.json": json.dumps(manifest | colours).encode()}
