"""The window: loop, input, layout, sprites, sound, scenes and board views."""
