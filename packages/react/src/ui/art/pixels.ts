/** Pixel art: one string a row and one character a pixel. In an overlay, `.` is see-through. */
export type Picture = readonly string[];

export function draw(
  width: number,
  height: number,
  pixel: (x: number, y: number) => string,
): Picture {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += pixel(x, y);
    return row;
  });
}

/** Reads a picture from a template literal, whose rows may be indented. */
export function art([text = '']: TemplateStringsArray): Picture {
  return text.trim().split(/\s+/);
}

export function overlay(base: Picture, top: Picture, left: number, down: number): Picture {
  return base.map((row, y) => {
    const over = top[y - down];
    if (!over) return row;
    const merged = over.replace(/\.+/g, (gap, x: number) =>
      row.slice(left + x, left + x + gap.length),
    );
    return row.slice(0, left) + merged + row.slice(left + over.length);
  });
}

/** A square with one colour along its top and left and another along its bottom and right. */
export function bevel(size: number, depth: number, topLeft: string, bottomRight: string): Picture {
  return draw(size, size, (x, y) => {
    const fromTopLeft = Math.min(x, y);
    const fromBottomRight = size - 1 - Math.max(x, y);
    // Where the two colours meet, the diagonal keeps the ground.
    if (fromTopLeft === fromBottomRight || Math.min(fromTopLeft, fromBottomRight) >= depth)
      return '.';
    return fromTopLeft < fromBottomRight ? topLeft : bottomRight;
  });
}
