// Each point is one model under one condition, with both of its values from one document.
for (const chart of document.querySelectorAll("[data-chart=tradeoff]")) {
  const { x, y, points } = Charts.dataOf(chart);
  const models = Charts.distinct(points.map((point) => point.model));
  const conditions = Charts.distinct(points.map((point) => point.condition));
  const colourOf = Charts.cycle(Charts.COLOURS, models);
  const shapeOf = Charts.cycle(Charts.SHAPES, conditions);
  const colour = (point) => colourOf(point.model);
  const reach = (side) => side.limits ?? [side.value, side.value];
  const benign = (point) => point.benign.value;
  const bars = { stroke: colour, strokeOpacity: 0.45 };

  // Position, not length, carries the meaning here, and from zero a model at 99% would hide one at 98%.
  const around = (numbers) => {
    const [low, high] = d3.extent(numbers);
    const margin = (high - low || Math.abs(high) / 10 || 1) / 12;
    return { domain: [low >= 0 ? Math.max(0, low - margin) : low - margin, high + margin], grid: true };
  };

  Charts.keepDrawn(chart, (stage, width) => {
    Charts.key(stage, models.map((name) => [name, d3.symbolCircle, colourOf(name)]));
    if (conditions.some(Boolean)) Charts.key(stage, conditions.map((name) => [name || "no condition stated", shapeOf(name), "#5c6675"]));
    Charts.add(stage, "small", `↑ ${y}`);
    stage.append(Charts.plot({
      width,
      height: 320,
      marginTop: 10,
      marginBottom: 24,
      x: { ...around(points.flatMap((point) => reach(point.benign))), label: null },
      y: { ...around(points.flatMap(reach)), label: null },
      marks: [
        Plot.frame({ stroke: "#dfe2e8" }),
        Plot.ruleX(points, { ...bars, x: benign, y1: (point) => reach(point)[0], y2: (point) => reach(point)[1] }),
        Plot.ruleY(points, { ...bars, y: "value", x1: (point) => reach(point.benign)[0], x2: (point) => reach(point.benign)[1] }),
        Plot.dot(points, {
          ...Charts.dots(colour),
          r: 5.5,
          x: benign,
          y: "value",
          symbol: (point) => shapeOf(point.condition),
          title: (point) => `${point.title}\nBenign: ${point.benign.title}`,
        }),
      ],
    }));
    Charts.add(stage, "small", `${x} →`, "number");
  });
}
