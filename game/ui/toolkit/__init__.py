"""Rectangles, layout, widgets, focus, motion, the theme and the frame. It knows no puzzle."""
