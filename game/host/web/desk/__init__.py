"""The desk: every page needs a signed-in browser, and every form a token of that sign-in."""
