"""Stands in the page for a module that is imported but never used. Any use is an error."""

__all__ = ()
IS_HOLLOW = True


def __getattr__(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments: object, **keywords: object) -> None:
        raise NotImplementedError(f"{__name__}.{name} is left out of the page's library")

    return type(name, (), {"__new__": refuse})
