// A family's values, in a band for each kind of test.
for (const chart of document.querySelectorAll("[data-chart=family]")) {
  const { scale, kinds, developers, points } = Charts.dataOf(chart);
  const shapeOf = Charts.cycle(Charts.SHAPES, developers);
  const axis = Charts.fromZero(points.map((point) => point.value));

  // Points are spread by the golden ratio: evenly, the same on every visit, and meaning nothing.
  const band = (kind, width) => {
    const own = points.filter((point) => point.kind === kind);
    return Charts.plot({
      width,
      height: 50 + Math.min(30 + own.length * 3, 240),
      marginLeft: 14,
      marginTop: 6,
      marginBottom: 40,
      x: { ...axis, label: scale, labelArrow: "none", labelAnchor: "center" },
      y: { axis: null, domain: [-0.08, 1.08] },
      marks: [
        Plot.ruleX([0], { stroke: "#9aa3b0" }),
        Plot.dot(own, {
          ...Charts.dots((point) => Charts.TONES[point.status]),
          x: "value",
          y: (_, place) => (0.5 + place * 0.618034) % 1,
          symbol: (point) => shapeOf(point.developer),
        }),
      ],
    });
  };

  Charts.keepDrawn(chart, (stage, width) => {
    const shown = developers.filter((name) => points.some((point) => point.developer === name));
    Charts.key(stage, shown.map((name) => [name, shapeOf(name), "#5c6675"]));
    for (const kind of kinds) {
      Charts.add(stage, "h3", kind);
      stage.append(band(kind, width));
    }
  });
}
