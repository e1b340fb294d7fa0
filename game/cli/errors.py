"""Why a command stops. Each message is one line for standard error."""


class BadUsage(Exception):
    """The arguments or the input are wrong; the message names the cause. Exit status 2."""


class MachineFault(Exception):
    """The machine is at fault; the message says what to try. Exit status 1."""
