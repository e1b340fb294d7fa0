// The shell's own dialog, for what a browser allows only in answer to a tap or by hand.
import { element } from "./dom.js";

/** Resolves to the field's text at a press of the button, or to null if it is dismissed.
 * @param {string} question @param {string} reply
 * @param {string} [text] to copy, or "" for a field to paste into; with neither, there is no field
 * @returns {Promise<string | null>} */
export function ask(question, reply, text) {
  const dialog = element("dialog");
  const field = /** @type {HTMLInputElement} */ (element("field"));
  const button = element("reply");
  element("question").textContent = say(question);
  button.textContent = say(reply);
  element("dismiss").textContent = say("cancel");
  element("dismiss").hidden = Boolean(text);
  field.hidden = text === undefined;
  field.value = text ?? "";
  field.readOnly = Boolean(text);
  dialog.hidden = false;
  element("safe").inert = true;
  (field.hidden ? button : field).focus();
  field.select();
  return new Promise((resolve) => {
    /** @param {string | null} answer */
    const close = (answer) => {
      dialog.hidden = true;
      element("safe").inert = false;
      field.blur();
      resolve(answer);
    };
    dialog.onsubmit = (event) => {
      event.preventDefault();
      close(field.value);
    };
    element("dismiss").onclick = () => close(null);
    dialog.onpointerdown = ({ target }) => {
      if (target === dialog) close(null);
    };
    dialog.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Escape") close(null);
    };
  });
}
