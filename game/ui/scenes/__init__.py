"""The screens. Each pushes the ones that it leads to, and the title lies under them all."""
