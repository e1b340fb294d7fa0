// Passing a board on, and taking one in, by whatever means the browser has.
import { ask } from "./dialog.js";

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
