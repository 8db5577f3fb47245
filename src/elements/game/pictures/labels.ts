export interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

const LINE_HEIGHT = 13;
const DOT_SIZE = 9;
/** Text is estimated, not measured, to spare a layout pass. From U+2E80 on, letters are square. */
const widthOf = (word: string) => [...word].reduce((sum, letter) => sum + (letter < '\u2e80' ? 6.6 : 12), 2);

/** Beside, above, below, then at the corners. */
const DIRECTIONS = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]]; // prettier-ignore

const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** The centre of each dot's label, within ±`reach`. Earlier dots choose first; one with no room gets none. */
export function placeLabels(
  dots: (Point & { word: string })[],
  reach: number,
  taken: Box[],
): (Point | undefined)[] {
  const boxes = [...taken, ...dots.map(({ x, y }) => ({ x, y, width: DOT_SIZE, height: DOT_SIZE }))];
  return dots.map((dot) => {
    const [width, height] = [widthOf(dot.word), LINE_HEIGHT];
    const outward = dot.x < 0 ? -1 : 1;
    const place = DIRECTIONS.map(([across, down]) => ({
      x: dot.x + outward * across * ((width + DOT_SIZE) / 2 + (down ? -2 : 2)),
      y: dot.y + down * ((height + DOT_SIZE) / 2 + 0.5),
      width,
      height,
    })).find(
      (box) =>
        Math.abs(box.x) + width / 2 <= reach &&
        Math.abs(box.y) + height / 2 <= reach &&
        !boxes.some((other) => overlap(box, other)),
    );
    if (place) boxes.push(place);
    return place;
  });
}
