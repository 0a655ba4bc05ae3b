"""A link as a QR code, for a class to scan from the projector."""

from dataclasses import dataclass

from rumix_edu.render.draw import Drawing, draw
from rumix_edu.theory.figure import Figure


@dataclass(frozen=True)
class QrCode(Figure):
    link: str

    def describe(self) -> str:
        return "QR code of the link"


@draw.register
def _qr_code(code: QrCode) -> Drawing:
    import segno

    # Black on white in any theme, or a camera may not read it.
    svg = segno.make_qr(code.link).svg_inline(omitsize=True, light="#fff", svgclass="rx-qr")
    return Drawing(svg, 20)
