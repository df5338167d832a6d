// Every key presses a button that the page shows, so the keyboard and the mouse cannot drift apart.
import { draw, isDrawing, onDrawingKey } from "./drawing.js";
import { closeDialogs, openDialog, submit } from "./forms.js";
import { isBusy, post, say, undo } from "./requests.js";
import { showsUnseen } from "./sight.js";
import { turn, zoom } from "./source.js";
import { ask, cursor, move } from "./values.js";

const commands = {
  undo,
  zoom,
  draw,
  ask: (button) => ask(button.closest(".question")),
  askNext: () => ask(),
  turnOn: () => turn(1),
  turnBack: () => turn(-1),
  help: () => document.getElementById("help").showModal(),
  close: closeDialogs,
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { do: command, dialog, post: url, body } = button.dataset;
  if (command) commands[command](button);
  else if (dialog) openDialog(dialog);
  else if (url) decide(button, url, JSON.parse(body ?? "{}"));
});

// After a decision on one value the cursor stays there, so that the next key cannot strike another.
function decide(button, url, body) {
  if (button.closest(".inspector")) body.cursor = cursor();
  if (!showsUnseen(body)) post(url, body);
}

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
  if (event.key === "Enter" && event.target.matches("a, summary, button:not([data-value])")) return;
  if (move(event) || press(event)) event.preventDefault();
  else if (event.key === "Enter" && document.querySelector("[data-key=c]")) say("A question is open. Check it, and press c if the values are right.");
  else if (event.key === "Enter" && document.querySelector("[data-key=S]")) say("A sign-off is your word that nothing was missed. Press ⇧S to give it.");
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
