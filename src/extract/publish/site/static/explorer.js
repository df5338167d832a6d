// One evaluation: a panel for each measure, a series for each condition, and filters that live in the address.
(() => {
  const form = document.querySelector("form.filters");
  const chart = document.querySelector("[data-chart=explorer]");
  const rows = [...document.querySelectorAll("#values tbody tr")];
  const { models, points, joins } = Charts.dataOf(chart);
  // Colour tells conditions apart or, where there is only one, the lines of models that succeed one another.
  const byCondition = Charts.distinct(points.map((point) => point.condition)).length > 1;
  const isLine = (line) => Charts.distinct(points.filter((point) => point.line === line).map((point) => point.model)).length > 1;
  const lines = Charts.distinct(points.map((point) => point.line)).filter((line) => line && isLine(line));
  const groupOf = (point) => (byCondition ? point.condition || "no condition stated" : lines.includes(point.line) ? point.line : "");
  const groups = Charts.distinct(points.map(groupOf)).filter(Boolean).sort();
  const colourOf = (group) => (group ? Charts.cycle(Charts.COLOURS, groups)(group) : "#5c6675");
  const ROLES = {
    own: ["the model’s own value", d3.symbolCircle],
    restatement: ["restatement", d3.symbolDiamond],
    rival: ["another developer’s model", d3.symbolSquare],
    superseded: ["superseded edition", d3.symbolCross],
  };
  const SIGNS = { disputed: " ?", corrected: " ✎", unverified: " ○" };
  const POINT_WIDTH = 10;

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const field of form.elements) {
      if (field.type === "checkbox") field.checked = asked.has(field.name) ? asked.get(field.name) === "1" : field.defaultChecked;
      else field.value = [...field.options].some(({ value }) => value === asked.get(field.name)) ? asked.get(field.name) : "*";
    }
  }

  function writeAddress() {
    const asked = new URLSearchParams();
    for (const field of form.elements) {
      if (field.type !== "checkbox" && field.value !== "*") asked.set(field.name, field.value);
      if (field.type === "checkbox" && field.checked !== field.defaultChecked) asked.set(field.name, +field.checked);
    }
    history.replaceState(null, "", asked.size ? `?${asked}` : location.pathname);
  }

  function filterRows() {
    const wanted = (row, field) =>
      field.type === "checkbox" ? field.checked || row.role !== field.name : ["*", row[field.name]].includes(field.value);
    for (const row of rows) row.hidden = ![...form.elements].every((field) => wanted(row.dataset, field));
    const shown = rows.filter((row) => !row.hidden);
    document.querySelector("#shown").textContent = shown.length.toLocaleString("en");
    const ids = new Set(shown.map((row) => row.dataset.id));
    const printings = d3.groups(points.filter((point) => ids.has(point.id)), (point) => point.title + point.role + point.condition);
    return printings.map(([, [first]]) => first); // a card may print a value twice
  }

  function links(shown) {
    const byId = new Map(shown.map((point) => [point.id, point]));
    return joins.map(([a, b, kind]) => ({ a: byId.get(a), b: byId.get(b), kind })).filter(({ a, b }) => a && b);
  }

  function panel(shown, axis, available) {
    const domain = models.filter((model) => shown.some((point) => point.model === model));
    // A model's points stand side by side: by condition, and then in the order of their documents.
    const beside = d3.group(d3.sort(shown, (point) => point.condition), (point) => point.model);
    const places = (model) => beside.get(model).length + (available < 500 ? 0.7 : 2);
    const rightEdges = d3.cumsum(domain, places);
    const centres = domain.map((model, at) => rightEdges[at] - places(model) / 2);
    const x = (point) => {
      const its = beside.get(point.model);
      return centres[domain.indexOf(point.model)] + its.indexOf(point) - (its.length - 1) / 2;
    };
    const width = Math.max(available, 50 + rightEdges.at(-1) * POINT_WIDTH); // a crowded panel scrolls
    const step = (width - 50) / rightEdges.at(-1);
    const room = step * d3.min(domain, places);
    const colour = (point) => colourOf(groupOf(point));
    const joined = (kind) => links(shown).filter((link) => link.kind === kind);
    const ends = { x1: ({ a }) => x(a), y1: ({ a }) => a.value, x2: ({ b }) => x(b), y2: ({ b }) => b.value };
    const line = { ...ends, stroke: ({ a }) => colour(a), strokeWidth: 1.5 };
    const inOrder = d3.sort(shown.filter((point) => point.role === "own"), x);
    const redefined = d3.pairs(inOrder, (a, b) => ({ a, b })).filter(({ a, b }) => a.definition !== b.definition);
    const breaks = [...redefined, ...joined("changed").filter(({ a, b }) => a.definition === b.definition)];
    const gap = ({ b }) => centres[domain.indexOf(b.model)] - places(b.model) / 2;
    const ranged = shown.filter((point) => point.limits);
    const hasRoom = (point) => (beside.get(point.model).length > 1 ? step : room) > 7 * point.printed.length;
    const label = (point) => (hasRoom(point) || /^[<>≤≥~]/.test(point.printed) ? point.printed : "") + (SIGNS[point.status] ?? "");
    return Charts.plot({
      width,
      height: room < 60 ? 300 : 220,
      marginTop: 30,
      marginBottom: room < 60 ? 110 : 48,
      x: { domain: [0, rightEdges.at(-1)] },
      y: { ...axis, label: null },
      marks: [
        Plot.axisX(centres, {
          label: null,
          tickFormat: (centre) => domain[centres.indexOf(centre)],
          ...(room < 60 ? { tickRotate: -55, textOverflow: "ellipsis", lineWidth: 10 } : { lineWidth: room / 13 }),
        }),
        Plot.ruleY(form.elements.zoom.checked ? [] : [0], { stroke: "#9aa3b0" }),
        Plot.link(joined("same"), { ...line, className: "same" }),
        Plot.link(joined("assumed"), { ...line, className: "assumed", strokeDasharray: "4 4" }),
        Plot.ruleX(breaks, { className: "changed", x: gap, stroke: "#e0a030", strokeDasharray: "2 3" }),
        Plot.text(breaks.slice(0, 1), { x: gap, text: () => "test changed", frameAnchor: "top", dy: -26, fill: "#844b00" }),
        Plot.ruleX(ranged, { className: "limits", x, y1: (p) => p.limits[0], y2: (p) => p.limits[1], stroke: colour, marker: "tick" }),
        Plot.text(shown, { x, y: (point) => point.limits?.[1] ?? point.value, text: label, dy: -13, fontSize: 11, pointerEvents: "none" }),
        Plot.dot(shown, { ...Charts.dots(colour), x, y: "value", symbol: (point) => ROLES[point.role][1] }),
      ],
    });
  }

  function drawKey(stage, shown) {
    const has = (field, wanted) => shown.some((point) => point[field] === wanted);
    const named = groups.filter((group) => shown.some((point) => groupOf(point) === group));
    const shapes = Object.entries(ROLES).filter(([role]) => has("role", role)).map(([, entry]) => [...entry, "#5c6675"]);
    if (named.length) Charts.key(stage, named.map((name) => [name, d3.symbolCircle, colourOf(name)]));
    if (shown.some((point) => point.role !== "own")) Charts.key(stage, shapes);
  }

  function draw(stage) {
    const shown = filterRows();
    if (!shown.length) return Charts.add(stage, "p", "No numbers to draw with these filters.", "muted");
    drawKey(stage, shown);
    // The series that run through most models come first, and one with many points takes a whole row.
    const reach = (own) => Charts.distinct(own.map((point) => point.model)).length;
    const measures = d3.groups(shown, (point) => `${point.measure}|${point.scale}`);
    const panels = measures.sort(([a, one], [b, other]) => reach(other) - reach(one) || a.localeCompare(b));
    const grid = Charts.add(stage, "div", "", "panels");
    const cells = panels.map(([, own]) => [Charts.add(grid, "section", "", reach(own) > 4 || own.length > 8 ? "whole" : ""), own]);
    for (const [cell, own] of cells) {
      const alike = shown.filter((point) => point.scale === own[0].scale);
      const numbers = (some) => some.flatMap((point) => point.limits ?? point.value);
      const axis = form.elements.zoom.checked ? { domain: d3.extent(numbers(own)), nice: true, grid: true, inset: 8 } : Charts.fromZero(numbers(alike));
      Charts.add(Charts.add(cell, "h3", own[0].measure || "Value"), "small", own[0].scale);
      Charts.add(cell, "div").append(panel(own, axis, cell.clientWidth));
    }
  }

  readAddress();
  const redraw = Charts.keepDrawn(chart, draw);
  form.addEventListener("change", () => {
    writeAddress();
    redraw();
  });
})();
