// Passing a board on, and taking one in, by whatever means the browser has.
import { element } from "./dom.js";

/** @param {string} text an address, or a result @param {Send} send */
export async function share(text, send) {
  try {
    const content = text.startsWith("http") ? { url: text } : { text };
    return await navigator.share({ title: document.title, ...content });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    send(["copied"]);
  } catch {
    await ask("copy", "done", text.replaceAll("\n", " "));
  }
}

/** @param {Send} send */
export async function paste(send) {
  try {
    send(["pasted", await navigator.clipboard.readText()]);
  } catch {
    const text = await ask("paste", "open", "");
    if (text) send(["pasted", text]);
  }
}

/** A dialog with a field, to copy from or to paste into by hand.
 * @param {string} question @param {string} reply @param {string} text
 * @returns {Promise<string>} */
function ask(question, reply, text) {
  const [dialog, field] = [element("dialog"), /** @type {HTMLInputElement} */ (element("field"))];
  const button = /** @type {HTMLElement} */ (field.nextElementSibling);
  [element("question").textContent, button.textContent] = [say(question), say(reply)];
  Object.assign(field, { value: text, readOnly: Boolean(text) });
  dialog.hidden = false;
  element("safe").inert = true;
  field.focus();
  field.select();
  return new Promise((resolve) => {
    /** @param {string} answer */
    const close = (answer) => {
      dialog.hidden = true;
      element("safe").inert = false;
      field.blur();
      resolve(answer);
    };
    dialog.onsubmit = (event) => (event.preventDefault(), close(field.value));
    dialog.onpointerdown = ({ target }) => {
      if (target === dialog) close("");
    };
    dialog.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Escape") close("");
    };
  });
}
