"""An unattended screen, and its operator's menu."""
