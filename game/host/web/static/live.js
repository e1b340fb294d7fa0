// Keeps a page up to date by fetching it again and changing only what differs, so that the focus,
// a half-typed field and a moving lane all stay. Asking afresh is also all that reconnecting takes.
// It uses nothing newer than ES2015, for a television's browser.

const PATIENCE_MILLIS = 5000;
const RETRY_MILLIS = 2000;
const away = document.getElementById("away");

function copyAttributes(old, fresh) {
  Array.from(old.attributes).forEach((attribute) => {
    const isTheReaders = attribute.name === "open";
    if (!isTheReaders && !fresh.hasAttribute(attribute.name)) old.removeAttribute(attribute.name);
  });
  Array.from(fresh.attributes).forEach((attribute) => {
    if (old.getAttribute(attribute.name) !== attribute.value)
      old.setAttribute(attribute.name, attribute.value);
  });
}

// A form is known by its action, so that no key ever turns into another under a finger.
function identity(node) {
  if (!node.getAttribute) return node.nodeName;
  return [node.nodeName, node.getAttribute("id"), node.getAttribute("action")].join(" ");
}

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  copyAttributes(old, fresh);
  let next = old.firstChild;
  Array.from(fresh.childNodes).forEach((wanted) => {
    let same = next;
    while (same && identity(same) !== identity(wanted)) same = same.nextSibling;
    if (same && same === next) next = next.nextSibling;
    else old.insertBefore(same || wanted, next);
    if (same) morph(same, wanted);
  });
  while (next) {
    const spare = next;
    next = next.nextSibling;
    old.removeChild(spare);
  }
}

function show(page) {
  const focused = document.activeElement;
  Array.from(document.querySelectorAll("[data-live], [data-every]")).forEach((part) => {
    const fresh = page.getElementById(part.id);
    if (fresh) morph(part, fresh);
  });
  if (focused && focused !== document.activeElement && document.body.contains(focused))
    focused.focus({ preventScroll: true });
}

function refresh() {
  const request = new XMLHttpRequest();
  request.open("GET", location.pathname + location.search);
  request.responseType = "document";
  request.timeout = PATIENCE_MILLIS;
  request.onloadend = () => {
    const isGone = request.status === 401 || request.status === 404;
    const isThere = request.status === 200 && request.response;
    if (isGone || (isThere && !request.response.getElementById("live")))
      return location.replace(/^\/wall/.test(location.pathname) ? "/wall" : "/desk");
    const words = isThere ? "" : away.getAttribute("data-words");
    if (away.textContent !== words) away.textContent = words;
    if (isThere) show(request.response);
    schedule(isThere ? 0 : RETRY_MILLIS);
  };
  request.send();
}

function schedule(atLeast) {
  const paced = document.querySelector("[data-every]");
  if (paced) setTimeout(refresh, Math.max(atLeast, Number(paced.getAttribute("data-every"))));
}

// Making boards can take a while, and a second press would make a second room.
document.addEventListener("submit", (event) => {
  const key = event.target.querySelector("[data-busy]");
  if (!key) return;
  const label = key.textContent;
  key.textContent = key.getAttribute("data-busy");
  key.disabled = true;
  addEventListener("pagehide", () => {
    key.textContent = label;
    key.disabled = false;
  });
});

schedule(0);
