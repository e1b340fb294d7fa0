"""Checks a hint's picture as data, by brute force and without the code that drew it."""

import re
from functools import cache
from itertools import combinations, pairwise, permutations, product

from game.engine import words
from game.engine.hints import hints_to_the_end
from game.engine.marks import DIGITS, SHADED_BIT, SHADING, UNSHADED_BIT, values_in
from game.engine.steps import REVEAL, WHAT_IF
from tests.doppelblock import oracle


def explain(*position):
    return [step for _, hint in hints_to_the_end(*position) for step in hint.steps]


def check_pages(board, solution, known, pages):
    for page in pages:
        grid = known.grid(board.shape)
        for step in page.earlier:
            grid.apply(step)
        check(board, grid, page.step, page.figure, None if page.supposing else solution)


def check(board, grid, step, figure=None, solution=None):
    sentence, cases, _subject = figure = figure or words.why(board, step, grid)
    text = str(sentence)
    assert len(text) <= 160 and not text[0].islower() and text[-1] == ".", text
    if step.technique in (REVEAL, WHAT_IF):
        return
    if step.parts:
        _check_run(board, grid.copy(), step, figure, solution)
        return
    if step.technique == "supposition":
        _check_rectangle(board, grid, step, figure)
        return
    if step.places and step.removes:  # the picture is of what it crosses out
        ((cell, value),) = step.places
        lost = sum(1 << mark.value for mark in step.removes if mark.cell == cell)
        assert grid.options[cell] & board.shape.facet_of(value) & ~lost == 1 << value, text
        step = step._replace(places=())
    assert cases and list(cases[: len(figure.fitting)]) == figure.fitting, text
    for case in cases:
        shown = {cell for row in case.frame for cell in row}
        assert {*case.marks, *(case.objection.cells if case.objection else ())} <= shown, text
        if case.objection:
            assert fails_as_said(board, grid, step, case), (text, str(case.objection.words))
    for case in figure.fitting:
        assert step.places or step.removes, text
        for cell, value in step.places:
            assert case.marks.get(cell, 0) & board.shape.facet_of(value) == 1 << value, text
        for cell, value in step.removes:
            assert not allows(board, case, cell, 1 << value), text
        if board.puzzle == "doppelblock" and re.fullmatch(r"[\d+ or]+", str(case.label)):
            assert all(holds_its_sum(grid, case, way) for way in str(case.label).split(" or ")), (
                text
            )
    if solution and figure.fitting and step.technique != "twin-threes":  # that shows an instance
        assert any(matches(board, case, dict(enumerate(solution))) for case in figure.fitting), text
    if "count" in (said := dict(sentence.arguments)) and re.search(
        "places?\\b|ways? |fits?\\.", text
    ):
        assert said["count"] == len(figure.fitting), text
    is_whole = _whole_line if board.puzzle == "doppelblock" else _whole_four_by_four
    assert is_whole(board, grid, step, figure), text


def _check_run(board, grid, step, figure, solution):
    """Each of its steps has a case, and holds once those before it are written."""
    assert step.places == tuple(mark for part in step.parts for mark in part.places)
    for part, case in zip(step.parts, figure.cases, strict=True):
        assert case.label and case.marks == {cell: 1 << value for cell, value in part.places}
        check(board, grid, part, solution=solution)
        grid.apply(part)


def _check_rectangle(board, grid, step, figure):
    """Each arrow follows from one line, and the last line has no filling. It takes four lines."""
    (case,) = figure.cases
    supposed, value = step.removes[0]
    assert case.marks[supposed] == 1 << value and len(step.clues) <= 4
    lines = oracle.clued_lines(board)

    def agreed(*fixed):
        among = lines if fixed != ends else [lines[step.reason.stuck.index]]
        clue, cells = next(line for line in among if set(fixed) <= set(line[1]))
        known = {cell: case.marks[cell] for cell in fixed[: 2 if fixed == ends else 1]}
        options = [set(values_in(known.get(cell, grid.options[cell]))) for cell in cells]
        return dict(zip(cells, oracle.agreed(board.size, clue, options), strict=True))

    ends = case.objection.cells
    reached = {supposed}
    for source, cell, _lost, _words in case.objection.arrows:
        assert source in reached
        assert board.size > 7 or agreed(source, cell)[cell] == set(values_in(case.marks[cell]))
        reached.add(cell)
    assert reached >= set(ends)
    assert board.size > 7 or not any(agreed(*ends).values())


def holds_its_sum(grid, case, way):
    """The numbers written between the pair are in the sum, and those outside it are not."""
    cells, added = case.frame[0], sum(1 << int(digit) for digit in way.split("+")) & DIGITS
    pair = [at for at, cell in enumerate(cells) if case.marks.get(cell) == SHADED_BIT]
    return len(pair) < 2 or not any(
        grid.written[cell] & DIGITS & (~added if pair[0] < at < pair[1] else added)
        for at, cell in enumerate(cells)
    )


def allows(board, case, cell, mask):
    wanted = case.marks.get(cell, 0)
    return all(not (wanted & f and mask & f) or wanted & mask & f for f in board.shape.facets)


def matches(board, case, squares):
    return all(allows(board, case, cell, mask) for cell, mask in squares.items())


# The cases shown are all the cases


def _whole_line(board, grid, step, figure):
    size, cases = board.size, figure.cases
    cells = cases[0].frame[0]
    if len(cells) == 1:
        return sum(case.marks[cells[0]] for case in cases) == board.shape.values
    clue = next(clue for clue, line in oracle.clued_lines(board) if tuple(line) == cells)
    clue = None if step.technique in ("counting", "crossing-lines", "only-place") else clue
    listed = not any(case.objection for case in cases) and step.technique == "fillings"
    known = [grid.options[c] if listed else grid.written[c] or board.shape.values for c in cells]
    supposed = (
        {} if figure.fitting or not step.removes else dict.fromkeys([step.removes[0].cell], 0)
    )
    for cell in supposed:
        known[cells.index(cell)] &= sum(1 << value for _, value in step.removes)
    for line in _lines(size, clue) if size < 8 else ():
        if all(map(int.__and__, line, known)):
            squares = dict(zip(cells, line, strict=True))
            found = [case for case in cases if _covers(board, case, squares)]
            possible = all(grid.options[cell] & mask for cell, mask in squares.items())
            if not found or (possible and all(case.objection for case in found)):
                return False
    return True


def _covers(board, case, squares):
    """A case that is crossed out in several squares stands for each of them alone."""
    if case.objection and case.objection.also:
        return any(case.marks[cell] & squares[cell] for cell in case.objection.cells)
    return matches(board, case, squares)


@cache
def _lines(size, clue):
    return [tuple(1 << value for value in line) for line in oracle.legal_lines(size, clue)]


def _whole_four_by_four(board, grid, step, figure):
    kind, reason = type(step.reason).__name__, step.reason
    circle = board.circles[step.clues[0]] if step.clues else None
    house = getattr(reason, "house", None)
    if kind == "Broken":
        return reason.fault in board.review(tuple(grid.written)).faults
    if kind == "Fits":
        shown = [sorted(c for c, m in one.marks.items() if m & 1) for one in figure.cases]
        wanted = _tetrominoes(grid, reason)
        if len(wanted) > 8:
            wanted = [shape for shape in wanted if all(_suits(one, shape) for one in board.circles)]
        return sorted(shown) == wanted
    if kind in ("OnlyPlace", "NoPlace", "Pointing", "OneHome", "AlwaysNear"):
        bit = 1 << getattr(reason, "digit", step.places and step.places[0].value)
        cells = [c for c in (house or circle).cells if not grid.written[c] & DIGITS & ~bit]
        return all(any(case.marks.get(c, 0) & bit for case in figure.cases) for c in cells)
    if kind in ("NakedSubset", "HiddenSubset"):
        bits = [1 << digit for digit in values_in(reason.digits)]
        orders = (dict(zip(step.cells, order, strict=True)) for order in permutations(bits))
        return all(any(matches(board, case, one) for case in figure.cases) for one in orders)
    if kind == "NeitherWay":
        cell = step.removes[0].cell
        return {case.marks[cell] & SHADING for case in figure.cases} == {1, UNSHADED_BIT}
    if kind in ("OnlyOption", "NoOption"):
        cell = step.places[0].cell if step.places else reason.cell
        return sum(case.marks[cell] for case in figure.cases) in (DIGITS, SHADING)
    return bool(figure.fitting)  # the conclusion, and what goes wrong otherwise


def _suits(circle, shape):
    return len(set(shape) & set(circle.cells)) in (0, len(circle.symbols))


def _beside(cells, corners=False):
    steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if corners or not (r and c)]
    places = ((cell // 9 + r, cell % 9 + c) for cell in cells for r, c in steps)
    return {r * 9 + c for r, c in places if 0 <= r < 9 and 0 <= c < 9} - set(cells)


def _flood(start, within, corners=False):
    found = {start}
    while more := _beside(found, corners) & within:
        found |= more
    return found


def _marked(grid, bit):
    return {cell for cell, mask in enumerate(grid.written) if mask & bit}


def _tetrominoes(grid, reason):
    first = reason.first
    shapes = {frozenset([cell]) for cell in (first, first + 1, first + 9, first + 10)}
    if reason.of_group:
        shapes = {frozenset(_flood(first, _marked(grid, SHADED_BIT)))}
    while len(next(iter(shapes))) < 4:
        shapes = {shape | {cell} for shape in shapes for cell in _beside(shape)}
    shaded, unshaded = _marked(grid, SHADED_BIT), _marked(grid, UNSHADED_BIT)
    roomy = (one for one in shapes if not (one & unshaded or _beside(one, True) & shaded))
    rest = set(range(81))
    return sorted(sorted(one) for one in roomy if _flood(min(rest - one), rest - one) == rest - one)


# Each crossed one fails for the reason given


def fails_as_said(board, grid, step, case):
    cell, message, witnesses, *_ = case.objection
    text, size = str(message).replace("\u00a0", " "), board.shape.size
    named = [(int(r) - 1) * size + int(c) - 1 for r, c in re.findall(r"R(\d) C(\d)", text)]
    figures = [int(n) for n in re.findall(r"\b\d+\b", text)]
    mask, options, written = sum(1 << n for n in figures), grid.options, grid.written
    own = case.marks.get(cell, 0)
    left = {c: m & options[c] & DIGITS for c, m in case.marks.items() if m & DIGITS}
    group = named or [cell]
    match message.template:
        case "{square} is shaded" | "{square} is unshaded" | "{square} is {digit}":
            held = mask or (UNSHADED_BIT if "unshaded" in text else SHADED_BIT)
            return named == [cell] and written[cell] & held and not allows(board, case, cell, held)
        case "{square} is a number" | "{square} cannot be shaded":
            return named == [cell] and own & SHADED_BIT and not options[cell] & SHADED_BIT
        case "{square} must be shaded":
            return named == [cell] and own & UNSHADED_BIT and not options[cell] & UNSHADED_BIT
        case "{square} cannot be {digits}" | "{squares} share only {digits}" if witnesses and (
            type(step.reason).__name__ == "Crowded"
        ):
            return _is_crowded(grid, step, cell)
        case "{square} cannot be {digits}" | "{digit} is crossed out":
            return own & DIGITS == mask and not options[cell] & mask
        case "sees the {digit} in {square}":
            sees = all(named[0] in board.shape.peers[one] for one in case.objection.cells)
            return own & DIGITS == mask and written[named[0]] & mask and sees
        case "these are numbers":
            return not any(options[one] & SHADED_BIT for one in case.objection.cells)
        case "crossed out: {digits}":
            return own == mask and not any(options[one] & mask for one in case.objection.cells)
        case template if template.startswith("already in its"):
            house = {"row": lambda c: c // size, "column": lambda c: c % size}.get(
                text.split()[3][:-1], lambda c: (c // 27, c % 9 // 3)
            )
            is_there = all(house(one) == house(cell) for one in witnesses)
            return is_there and own == mask == sum(written[one] & DIGITS for one in witnesses)
        case "{line} has its pair":
            line = board.lines[figures[0] - 1 + size * text.startswith("column")].cells
            return own == SHADED_BIT and cell in line and sum(written[c] == 1 for c in line) > 1
        case "no room for the {digit}":
            return not any(held & mask for held in left.values())
        case "{squares} share only {digits}":
            digits = sum(1 << n for n in figures[not named :])
            groups = [group] if named else combinations(left, figures[0])
            return any(
                len(g) > digits.bit_count() and all(not left[c] & ~digits for c in g)
                for g in groups
            )
        case "a third shaded square":
            return len(case.marks) > 2 and all(written[c] == SHADED_BIT for c in case.marks)
        case "no sum of that length":
            line = board.lines[step.clues[0]]
            at = [line.cells.index(c) for c in case.marks]
            return not any(
                all(one[i] == 0 for i in at) for one in oracle.legal_lines(size, line.total)
            )
    return _fails_in_four_by_four(board, grid, step, case, message.template, named, figures)


def _is_crowded(grid, step, cell):
    """No different digits in its unshaded neighbours are all far enough from this one."""
    crowd = step.cells
    far = [
        [d for d in values_in(grid.options[c] & DIGITS) if abs(d - step.reason.digit) > 3]
        for c in crowd
    ]
    see_each_other = all(one in grid.shape.peers[other] for one, other in combinations(crowd, 2))
    are_beside = set(crowd) <= _beside([cell]) & _marked(grid, UNSHADED_BIT)
    return see_each_other and are_beside and all(len({*way}) < len(way) for way in product(*far))


def _shadings_round(circles, shaded, unshaded):
    """Every set of shaded squares that gives these circles their counts."""
    unknown = {cell for circle in circles for cell in circle.cells} - shaded - unshaded
    for count in range(len(unknown) + 1):
        for more in combinations(unknown, count):
            whole = shaded | set(more)
            if all(len(whole & {*one.cells}) == len(one.symbols) for one in circles):
                yield whole


def _fails_in_four_by_four(board, grid, step, case, template, named, figures):
    cell, options, written = case.objection.cell, grid.options, grid.written
    own = case.marks.get(cell, 0)
    shaded, unshaded = (
        _marked(grid, bit) | {c for c, m in case.marks.items() if m & SHADING == bit}
        for bit in (SHADED_BIT, UNSHADED_BIT)
    )
    open_ = set(range(81)) - unshaded
    circles = [board.circles[clue] for clue in step.clues]

    def could_take(circle, value):
        """Whether the circle has a symbol left for a shaded `value` in `cell`."""
        symbols = list(circle.symbols)
        for other in sorted(
            set(circle.cells) & shaded - {cell}, key=lambda c: not written[c] & DIGITS
        ):
            held = [str(d) for d in values_in(options[other] & DIGITS)]
            if not set(held) & set(circle.symbols):
                symbols = symbols[:-1] if "?" in symbols else []
            elif written[other] & DIGITS and held[0] in symbols:
                symbols.remove(held[0])
        return str(value) in symbols or "?" in symbols

    match template:
        case "a broken rule":
            return bool(board.review(tuple(written)).faults)
        case "too close to {digits}":
            (other,) = case.objection.witnesses
            beside = other in _beside([cell]) and {cell, other} <= unshaded
            held = values_in(options[other] & DIGITS)
            return (
                beside
                and list(held) == figures
                and all(abs(one - d) < 4 for d in held for one in values_in(own & DIGITS))
            )
        case "two low digits side by side" | "two high digits side by side":
            path = [values_in(case.marks[one]) for one in step.cells]
            is_low = [max(digits) < 5 for digits in path]
            linked = (
                all(b in _beside([a]) for a, b in pairwise(step.cells))
                and {*step.cells} <= unshaded
            )
            turns = all(a != b for a, b in pairwise(is_low[:-1])) and is_low[-1] == is_low[-2]
            starts_right = case.marks[step.cells[0]] == options[step.cells[0]] & DIGITS
            no_five = not any(options[one] >> 5 & 1 for one in step.cells)
            return (
                linked and turns and starts_right and no_five and is_low[-1] == ("low" in template)
            )
        case "too few for {circle}" | "too many for {circle}":
            return not any(_shadings_round(circles, shaded, unshaded))
        case "a diagonal pair" | "leaves a diagonal pair":
            pairs = [
                sorted(one & {*circles[0].cells})
                for one in _shadings_round(circles, shaded, unshaded)
            ]
            return all(other - one in (8, 10) for one, other in pairs)
        case "only one shaded: 3+3−1 is 5 squares":
            piece = {c for c, m in case.marks.items() if m == SHADED_BIT}
            return len(piece) == 5 and all(len(piece & {*one.cells}) == 3 for one in circles)
        case "leaves the 2×2 bare":
            block = set(case.objection.witnesses or step.cells)
            spent = (
                _beside(circles[0].cells)
                if step.technique == "one-to-come"
                else {*circles[0].cells}
            )
            return cell in (spent - block) & shaded and block - unshaded <= spent - shaded
        case "not listed in {circle}":
            between = {*circles[0].cells} & {*circles[1].cells}
            return cell in between and not any(
                could_take(circles[1], d) for d in values_in(own & DIGITS)
            )
        case "the two {digit}s see each other":
            one, other = case.marks
            return other in board.shape.peers[one] and all(
                str(step.reason.digit) in c.symbols for c in circles
            )
        case "a piece of {count}" | "two pieces touch" if step.technique == "one-to-come":
            sides = _beside(circles[0].cells)
            fourth = sides & shaded
            joint = _beside(fourth) & {*circles[0].cells}
            return len(fourth) > 1 or not sides - unshaded or (fourth and joint <= unshaded)
        case "{circle} gets {count}, not {needed}":
            figures = figures[-2:]
            own_shape = {c for c, m in case.marks.items() if m & SHADED_BIT}
            counted = own_shape if step.technique == "fits" else shaded
            sums = [
                [len(counted & {*one.cells}), len(one.symbols)]
                for one in board.circles
                if cell in one.cells
            ]
            if step.technique == "circle-count":
                return not any(_shadings_round(circles, shaded, unshaded))
            return figures in sums and figures[0] != figures[1]
        case "no room in the circle":
            return cell in shaded and not any(
                could_take(circles[0], d)
                for d in values_in((own & DIGITS or options[cell]) & DIGITS)
            )
        case "no digit suits both":
            return cell in shaded and not any(
                all(could_take(one, d) for one in circles) for d in range(1, 10)
            )
        case "a second shaded {digit}":
            both = [
                c
                for c in {*circles[0].cells} & shaded
                if (written[c] | case.marks.get(c, 0)) >> figures[0] & 1
            ]
            return cell in both and len(both) > 1
        case "a bare 2×2":
            blocks = [{c, c + 1, c + 9, c + 10} for c in range(71) if c % 9 < 8]
            return any(cell in block and block <= unshaded for block in blocks)
        case "touches a finished piece":
            others = (_flood(c, shaded - {cell}) for c in _beside([cell], True) & shaded)
            return cell in shaded and any(len(group) == 4 for group in others)
        case "touches {square}":
            between = _beside([cell]) & _beside(named)
            return (
                named[0] in _beside([cell], True) & shaded
                and len(between) == 2
                and between <= unshaded
            )
        case "two pieces touch":
            one, other = step.cells[:2]
            return (
                {one, other} <= shaded
                and other in _beside([one], True)
                and _beside([one]) & _beside([other]) <= unshaded
            )
        case "a piece of {count}" if figures[0] < 4:
            return any(len(_flood(c, open_)) == figures[0] for c in _beside([cell]) & shaded)
        case "a piece of {count}":
            touching = _flood(cell, shaded, True)
            return len(touching) + (touching != _flood(cell, shaded)) >= figures[0] > 4
        case "room for only {count}":
            return len(_flood(cell, open_)) == figures[0] < 4
        case "walls off a corner" | "walls the area in":
            free = set(range(81)) - shaded
            starts = {0, 8, 72, 80} & free if "corner" in template else step.cells[:1]
            parts = [_flood(start, free) for start in starts]
            return any(part != free if "corner" in template else unshaded - part for part in parts)
    raise AssertionError(f"no check for {template}")
