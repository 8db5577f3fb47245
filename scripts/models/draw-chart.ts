import { scaleLinear } from 'd3-scale';

/** The mean guesses of both players at one noise. */
export interface Point {
  noise: number;
  strategy: number;
  baseline: number;
}

const [WIDTH, HEIGHT] = [710, 400];
const PLOT = { left: 48, right: WIDTH - 170, top: 52, bottom: HEIGHT - 56 };
const [INK, MUTED, GRID, PAPER] = ['#211d2e', '#625c72', '#e2dccf', '#faf7f1'];
const SERIES = [
  { key: 'baseline', label: 'Likeliest word', colour: '#945a00', dashes: '6 4', labelShift: -11 },
  { key: 'strategy', label: 'Most informative', colour: '#5536c9', dashes: 'none', labelShift: 20 },
] as const;

const text = (x: number, y: number, content: string | number, fill: string, more = '') =>
  `<text x="${x}" y="${y}" fill="${fill}" ${more}>${content}</text>`;

/** An SVG with its own background, so that it reads on light and dark pages. `points` are in order of noise. */
export function drawChart(points: Point[]): string {
  const last = points[points.length - 1];
  const x = scaleLinear().domain([0, last.noise]).rangeRound([PLOT.left, PLOT.right]);
  const y = scaleLinear().domain([0, last.baseline]).nice(5).rangeRound([PLOT.bottom, PLOT.top]);

  const axes = [
    ...y
      .ticks(5)
      .flatMap((tick) => [
        `<path d="M${PLOT.left} ${y(tick)}H${PLOT.right}" stroke="${GRID}"/>`,
        text(PLOT.left - 10, y(tick) + 4, tick, MUTED, 'text-anchor="end"'),
      ]),
    ...points.map(({ noise }) => text(x(noise), PLOT.bottom + 20, noise, MUTED)),
    text(x(last.noise / 2), HEIGHT - 14, 'Noise: standard deviation, in points', MUTED),
    text(20, 30, 'Mean guesses to win', INK, 'text-anchor="start" font-size="16" font-weight="bold"'),
  ];
  const lines = SERIES.flatMap(({ key, label, colour, dashes, labelShift }) => [
    `<polyline points="${points.map((point) => `${x(point.noise)},${y(point[key])}`).join(' ')}" fill="none" ` +
      `stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"/>`,
    ...points.flatMap((point) => [
      `<circle cx="${x(point.noise)}" cy="${y(point[key])}" r="3.5" fill="${colour}"/>`,
      text(x(point.noise), y(point[key]) + labelShift, point[key].toFixed(1), colour, 'font-size="12"'),
    ]),
    text(PLOT.right + 14, y(last[key]) + 4, label, colour, 'text-anchor="start" font-weight="bold"'),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" ` +
      'role="img" font-family="system-ui, sans-serif" font-size="13" text-anchor="middle">',
    '<title>Mean guesses to win, against noise</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="12" fill="${PAPER}"/>`,
    ...axes,
    ...lines,
    '</svg>\n',
  ].join('\n');
}
