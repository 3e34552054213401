/**
 * Works a drawing's transforms into its paths. Chromium keeps a paint node for each transform, and
 * a table's worth of them slows every frame.
 */

/** As SVG's `matrix(…)`. Only moves, turns, mirrors and even scales occur, and arcs are circular. */
type Matrix = number[];

const numbers = (text: string): number[] => (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);

function step(name: string, [x, y, z]: number[]): Matrix {
  if (name === "translate") return [1, 0, 0, 1, x, y ?? 0];
  if (name === "scale") return [x, 0, 0, y ?? x, 0, 0];
  const [cos, sin] = [Math.cos((x * Math.PI) / 180), Math.sin((x * Math.PI) / 180)];
  const [cx, cy] = [y ?? 0, z ?? 0];
  return [cos, sin, -sin, cos, cx - cos * cx + sin * cy, cy - sin * cx - cos * cy];
}

/** A `point` of 0 is a direction, which a move leaves alone. */
const apply = (m: Matrix, x: number, y: number, point: number): number[] =>
  [0, 1].map((axis) => m[axis] * x + m[axis + 2] * y + m[axis + 4] * point);

const times = (m: Matrix, n: Matrix): Matrix =>
  [0, 2, 4].flatMap((at) => apply(m, n[at], n[at + 1], at >> 2));

function transformed(path: string, m: Matrix, scale: number): string {
  let [x, y, startX, startY] = [0, 0, 0, 0];
  return path.replace(/([a-z])([^a-z]*)/gi, (_, letter: string, text: string) => {
    let command = letter.toUpperCase();
    const relative = Number(letter !== command);
    const size = { H: 1, V: 1, Q: 4, S: 4, C: 6, A: 7 }[command] ?? 2;
    if (command === "Z") [x, y] = [startX, startY];
    let result = command === "Z" ? command : "";
    for (const rest = numbers(text); rest.length; ) {
      const given = rest.splice(0, size);
      const [baseX, baseY] = [x * relative, y * relative];
      if (command === "H") given.push(y - baseY);
      if (command === "V") given.unshift(x - baseX);
      const [radius, , , large, sweep] = command === "A" ? given.splice(0, 5) : [];
      const flipped = Number(m[0] * m[3] < m[1] * m[2]);
      const out = radius ? [radius * scale, radius * scale, 0, large, sweep ^ flipped] : [];
      while (given.length) {
        [x, y] = given.splice(0, 2).map((it, axis) => it + (axis ? baseY : baseX));
        out.push(...apply(m, x, y, 1));
      }
      result += (size === 1 ? "L" : command) + out.map((it) => Math.round(it * 1000) / 1000);
      if (command === "M") [startX, startY, command] = [x, y, "L"];
    }
    return result;
  });
}

export function flatten(markup: string): string {
  const stack: Matrix[] = [[1, 0, 0, 1, 0, 0]];
  return markup.replace(/<.*?>/g, (tag) => {
    let [m] = stack;
    const scale = Math.hypot(m[0], m[1]);
    if (tag.startsWith("<path")) {
      return tag
        .replace(/ d="(.*?)"/, (_, path) => ` d="${transformed(path, m, scale)}"`)
        .replace(/width="(.*?)"/, (_, width) => `width="${width * scale}"`);
    }
    for (const [, name, text] of tag.matchAll(/(\w+)\((.*?)\)/g)) {
      m = times(m, step(name, numbers(text)));
    }
    if (tag === "</g>") stack.shift();
    else stack.unshift(m);
    return "";
  });
}
