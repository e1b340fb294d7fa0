"""The benchmark: each figure beside a baseline from the same run. See docs/performance.md."""
