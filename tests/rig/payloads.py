"""Reading message and modal payloads."""

from simcord.components import walk_components


def controls_of(payload):
    """The buttons, selects and inputs of a message or modal, by custom_id."""
    parts = walk_components(payload.get("components", []))
    return {part["custom_id"]: part for part in parts if "custom_id" in part}


def custom_id_of(message, label):
    """The custom_id of the one control whose label or placeholder contains `label`."""
    captions = {
        custom_id: control.get("label") or control.get("placeholder") or ""
        for custom_id, control in controls_of(message).items()
    }
    found = [custom_id for custom_id, caption in captions.items() if label in caption]
    if len(found) != 1:
        raise LookupError(f"{len(found)} controls fit {label!r} among {list(captions.values())}")
    return found[0]


def text_of(message):
    """All that a reader sees of a message, except for its controls."""
    lines = [message["content"]]
    for embed in message["embeds"]:
        lines += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
        for field in embed.get("fields", []):
            lines += [field["name"], field["value"]]
        lines.append(embed.get("footer", {}).get("text"))
    lines += [part.get("content") for part in walk_components(message["components"])]
    return "\n".join(line for line in lines if line)
