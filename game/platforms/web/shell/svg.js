// Draws our sprites at once, where an <img> would decode later. It knows the shapes that they use.

/** @param {CanvasRenderingContext2D} pen @param {string} source */
export function drawSvg(pen, source) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const side = Number(svg.getAttribute("width"));
  pen.scale(pen.canvas.width / side, pen.canvas.height / side);
  for (const shape of svg.querySelectorAll("rect, circle, path")) {
    const path = outline(shape);
    const [fill, stroke] = [shape.getAttribute("fill"), shape.getAttribute("stroke")];
    pen.globalAlpha = Number(shape.getAttribute("opacity") ?? 1);
    if (fill && fill !== "none") {
      pen.fillStyle = fill.startsWith("url") ? gradient(pen, svg, fill) : fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = number(shape, "stroke-width");
      pen.lineCap = shape.getAttribute("stroke-linecap") === "round" ? "round" : "butt";
      pen.lineJoin = shape.getAttribute("stroke-linejoin") === "round" ? "round" : "miter";
      pen.stroke(path);
    }
  }
}

/** @param {Element} shape @param {string} name */
const number = (shape, name) => Number(shape.getAttribute(name));

/** @param {Element} shape */
function outline(shape) {
  const path = new Path2D(shape.getAttribute("d") ?? "");
  const [x, y, width, height, rx, cx, cy, r] = "x y width height rx cx cy r"
    .split(" ")
    .map((name) => number(shape, name));
  if (shape.tagName === "rect") path.roundRect(x, y, width, height, rx);
  if (shape.tagName === "circle") path.arc(cx, cy, r, 0, 2 * Math.PI);
  return path;
}

/** @param {CanvasRenderingContext2D} pen @param {Element} svg @param {string} fill */
function gradient(pen, svg, fill) {
  const blend = /** @type {Element} */ (svg.querySelector(fill.slice(4, -1)));
  const [x1, y1, x2, y2, cx, cy, r] = "x1 y1 x2 y2 cx cy r".split(" ").map((n) => number(blend, n));
  const result = r
    ? pen.createRadialGradient(cx, cy, 0, cx, cy, r)
    : pen.createLinearGradient(x1, y1, x2, y2);
  for (const stop of blend.children) {
    const opacity = Math.round(255 * Number(stop.getAttribute("stop-opacity") ?? 1));
    const colour = stop.getAttribute("stop-color") + opacity.toString(16).padStart(2, "0");
    result.addColorStop(number(stop, "offset"), colour);
  }
  return result;
}
