// Finds the entries that have every word typed, in any case and punctuation. Those that have them in their name come first.
(() => {
  const [field, count, list] = ["#q", "#count", "#results"].map((id) => document.querySelector(id));
  const wordsOf = (text) => text.normalize("NFKC").toLowerCase().match(/\p{L}+|\d+(\.\d+)*/gu) ?? [];
  const hasAll = (words, asked) => asked.every((start) => words.some((word) => word.startsWith(start)));
  const entries = ENTRIES.map(([kind, name, about, href, more]) => (
    { kind, name, about, href, named: wordsOf(name), words: wordsOf(`${name} ${about} ${more}`) }
  ));

  function find(text) {
    if (IDS.values.includes(text)) return [{ kind: "Value", name: text, about: "", href: `values/${text}.html` }];
    if (Object.hasOwn(IDS.series, text)) return [{ kind: "Series", name: text, about: "", href: IDS.series[text] }];
    const asked = wordsOf(text);
    const found = asked.length ? entries.filter((entry) => hasAll(entry.words, asked)) : [];
    return found.sort((a, b) => hasAll(b.named, asked) - hasAll(a.named, asked));
  }

  function show() {
    const text = field.value.trim();
    const found = find(text);
    const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
    count.textContent = !text ? "" : found.length ? `${found.length} found.` : "Not found.";
    list.replaceChildren(...found.map(({ kind, name, about, href }) => {
      const item = made("li");
      item.append(made("a", { href, textContent: name }), " ", made("span", { className: "tag", textContent: kind }), made("small", { textContent: about }));
      return item;
    }));
  }

  field.value = new URLSearchParams(location.search).get("q") ?? "";
  field.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
    show();
  });
  show();
})();
