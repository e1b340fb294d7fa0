import re

import pytest

from tools.lowest import requirements


@pytest.mark.parametrize("requirement", requirements())
def test_a_requirement_has_a_lower_bound_and_a_cap_at_a_major_version(requirement):
    if not requirement.startswith("glin-profanity=="):  # requirements.txt says why
        assert re.fullmatch(r"[\w-]+>=\d[\w.]*,<\d+(;.*)?", requirement)
