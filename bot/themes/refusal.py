"""Why a theme was not read, saved or removed."""

from locales import Translator, translator


class ThemeRefused(Exception):
    """`key` names a message of themes.ftl. The variables may hold users' text, unescaped."""

    def __init__(self, key: str, /, **variables: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.variables = variables

    def text(self, translate: Translator) -> str:
        return translate(self.key, **self.variables)

    def __str__(self) -> str:
        return self.text(translator("en"))
