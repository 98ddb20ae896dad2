"""Spares simcord work that it repeats for every message, while a rig is open."""

import contextlib
import marshal
from unittest.mock import patch

from simcord import components
from simcord.http import _helpers

ACTION_ROW = 1


def _unless_plain_rows(step):
    """Plain rows refer to no attachment, and the backend validates every message again."""

    def shortened(tree, *args, **kwargs):
        is_plain = all(part.get("type") == ACTION_ROW for part in tree)
        return tree if is_plain else step(tree, *args, **kwargs)

    return shortened


@contextlib.contextmanager
def shortcuts():
    steps = ("validate_message_state", "resolve_attachment_references")
    with (
        patch.object(components, "deepcopy", lambda tree: marshal.loads(marshal.dumps(tree))),
        patch.multiple(_helpers, **{name: _unless_plain_rows(getattr(components, name)) for name in steps}),
    ):
        yield
