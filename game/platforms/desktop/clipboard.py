"""The system clipboard, where there is one."""

from collections.abc import Callable

import pygame

shares = False


def share(link: str, copied: Callable[[bool], object]) -> None:
    try:
        pygame.scrap.put_text(link)
    except pygame.error:
        copied(False)
    else:
        copied(True)


def paste(then: Callable[[str], object]) -> None:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        text = ""
    then(text)
