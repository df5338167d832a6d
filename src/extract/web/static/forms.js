// Dialogs, their forms, and the search of the catalogue within them.
import { busily, fragment, post, refresh, say } from "./requests.js";
import { showsUnseen } from "./sight.js";
import { cursor } from "./values.js";

const dialog = document.getElementById("dialog");
let searching = Promise.resolve();

export function openDialog(url) {
  return busily(async () => {
    dialog.innerHTML = await fragment(url);
    dialog.dataset.url = url;
    dialog.showModal();
    dialog.querySelector("input[autofocus]")?.select();
  });
}

export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog[open]")) each.close();
}

export async function submit(form) {
  await searching; // or a quick Enter would take a choice from before the last letter
  const body = JSON.parse(form.dataset.body ?? "{}");
  for (const field of form.elements) if (isGiven(field)) put(body, field.name.split("."), valueOf(field));
  // Only a name that is chosen in a picker may be new: it is one to create, or a public benchmark's.
  if (dialog.contains(form)) body.new_names = ["model", "evaluation"].filter((what) => body.edits?.[what]);
  if (form.querySelector("[data-creates][name='edits.evaluation']:checked") && !body.family) return askFamily(form);
  if (!dialog.contains(form) && showsUnseen(body)) return;
  if (dialog.contains(form)) body.cursor = cursor();
  return post(form.dataset.post, body, (error) => refused(form, error));
}

function askFamily(form) {
  form.querySelector(".fault").textContent = "Choose the family of the new evaluation.";
  form.elements.family.focus();
}

/** Say why in the form. One that was stale is made anew, with all that had been typed or chosen in it. */
async function refused(form, error) {
  if (error.isStale) form = await renewed(form).catch(() => form);
  const asked = form.querySelector(`[data-asked="${error.asks}"]`);
  if (asked) asked.hidden = false;
  const fault = form.isConnected && form.querySelector(".fault");
  if (fault) fault.textContent = error.message;
  else say(error.message, { fault: true });
}

async function renewed(form) {
  await refresh();
  if (!dialog.contains(form)) return form;
  const fresh = Object.assign(document.createElement("template"), { innerHTML: await fragment(dialog.dataset.url) }).content.querySelector("form");
  if (form.dataset.post === "/decisions/bulk") {
    fresh.elements.reason.value = form.elements.reason.value;
    form.replaceWith(fresh);
    return fresh;
  }
  // The rest of the form is the reviewer's; only what it says of the values is new.
  form.dataset.body = fresh.dataset.body;
  const group = form.querySelector(".set-for :checked + span")?.textContent;
  for (const each of fresh.querySelectorAll(".set-for input")) each.checked = each.nextElementSibling.textContent === group;
  for (const part of ["h2", ".set-for", "footer .primary"]) form.querySelector(part)?.replaceWith(fresh.querySelector(part));
  return form;
}

function isGiven(field) {
  if (!field.name || (["radio", "checkbox"].includes(field.type) && !field.checked)) return false;
  return "ifChanged" in field.dataset ? field.value !== (field.defaultValue ?? field.querySelector("[selected]").value) : field.value.trim() !== "";
}

function valueOf({ value, dataset }) {
  return "list" in dataset ? value.split(";").map((each) => each.trim()).filter(Boolean) : value;
}

function put(object, [name, ...rest], value) {
  if (rest.length) put((object[name] ??= {}), rest, value);
  else object[name] = value;
}

async function search(input) {
  const picker = input.closest(".picker");
  const choices = picker.querySelector(".choices");
  const text = input.value.trim();
  picker.atFirst ??= choices.innerHTML;
  if (text === picker.searched) return;
  picker.searched = text;
  choices.innerHTML = text ? await fragment(`${picker.dataset.choices}&text=${encodeURIComponent(text)}`) : picker.atFirst;
}

dialog.addEventListener("input", ({ target }) => {
  if (!target.matches(".picker .search")) return;
  const tell = (error) => (dialog.querySelector(".fault").textContent = error.message);
  searching = searching.then(() => search(target)).catch(tell);
});

dialog.addEventListener("click", ({ target }) => {
  const field = target.dataset.fill && target.parentNode.querySelector("input");
  if (!field) return;
  field.value = target.dataset.fill;
  field.focus(); // so that Enter sends the form
});

dialog.addEventListener("keydown", async (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(".picker .search")) return;
  event.preventDefault();
  await searching;
  const options = [...event.target.closest(".picker").querySelectorAll("[type=radio]")];
  const at = options.findIndex((each) => each.checked);
  options.at(at < 0 ? Math.min(step, 0) : (at + step) % options.length)?.click();
});

// Enter sends a form from a menu too. It waits for the search, whose choices may still have to be made.
document.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || !event.target.matches("form[data-post] select, .picker .search")) return;
  event.preventDefault();
  await searching;
  event.target.form.requestSubmit();
});

// A new name that is retyped, or given a family, is wanted.
document.addEventListener("input", ({ target }) => {
  if (target.matches(".new-name > :not([type=checkbox])")) target.parentNode.querySelector("[type=checkbox]").checked = true;
});

document.addEventListener("leaving", ({ detail }) => detail.staying || closeDialogs());
