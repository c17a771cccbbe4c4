"""What the renderers' tests share."""

from gettext import NullTranslations

from PIL import Image, ImageChops

from wordle.render._drawing import BACKGROUND


class Bracketed(NullTranslations):
    """Puts each message in brackets, so that any text outside them bypassed the catalogue."""

    def __init__(self, padding=""):
        super().__init__()
        self.padding = padding

    def gettext(self, message):
        return f"[{message}{self.padding}]"

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


def margin(image):
    """The narrowest strip of background along any edge."""
    left, top, right, bottom = ImageChops.difference(image, Image.new("RGB", image.size, BACKGROUND)).getbbox()
    return min(left, top, image.width - right, image.height - bottom)
