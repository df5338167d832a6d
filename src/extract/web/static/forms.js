// Dialogs, their forms, and the search of the catalogue within them.
import { busily, fragment, post } from "./requests.js";

const dialog = document.getElementById("dialog");
let searching = Promise.resolve();

export function openDialog(url) {
  return busily(async () => {
    dialog.innerHTML = await fragment(url);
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
  return post(form.dataset.post, body, form.querySelector(".fault"));
}

function isGiven(field) {
  if (!field.name || (["radio", "checkbox"].includes(field.type) && !field.checked)) return false;
  return "ifChanged" in field.dataset ? field.value !== field.defaultValue : field.value.trim() !== "";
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
  options.at((options.findIndex((each) => each.checked) + step) % options.length)?.click();
});

document.addEventListener("leaving", closeDialogs);
