from tests.window.conftest import desktop, launch, stack  # noqa: F401
