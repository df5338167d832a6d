// Every key presses a button that the page shows, so the keyboard and the mouse cannot drift apart.
import { draw, isDrawing, onDrawingKey } from "./drawing.js";
import { closeDialogs, openDialog, submit } from "./forms.js";
import { isBusy, post, say, undo } from "./requests.js";
import { turn, zoom } from "./source.js";
import { move } from "./values.js";

const commands = {
  undo,
  zoom,
  draw,
  turnOn: () => turn(1),
  turnBack: () => turn(-1),
  help: () => document.getElementById("help").showModal(),
  close: closeDialogs,
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { do: command, dialog, post: url, body } = button.dataset;
  if (command) commands[command]();
  else if (dialog) openDialog(dialog);
  else if (url) post(url, JSON.parse(body ?? "{}"));
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.post) return;
  event.preventDefault();
  submit(event.target);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || (event.altKey && event.key.length > 1)) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, select, textarea")) return event.key === "Escape" && event.target.blur();
  if (isDrawing()) return onDrawingKey(event);
  if (event.key === "Enter" && event.target.matches("a, button:not([data-value])")) return;
  if (move(event) || press(event)) event.preventDefault();
  else if (event.key === "Enter" && document.querySelector("[data-key=c]")) say("Check what the note above the values says, and confirm it with c.");
});

function press({ key, repeat }) {
  const control = [...document.querySelectorAll("[data-key]")].find(
    (each) => each.dataset.key.split(" ").includes(key) && !each.closest("[hidden]"),
  );
  // A key that is held, or struck before the next screen is there, would decide on values that nobody has seen.
  if (control && !repeat && !isBusy()) control.matches("input") ? control.focus() : control.click();
  return Boolean(control);
}

document.dispatchEvent(new Event("shown"));
