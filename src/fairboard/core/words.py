"""Marks text for translation. Players read whole sentences, never ones glued from pieces."""

import gettext
from pathlib import Path

TRANSLATIONS = gettext.translation("fairboard", Path(__file__).parent.parent / "locale", fallback=True)
_ = TRANSLATIONS.gettext
ngettext = TRANSLATIONS.ngettext
