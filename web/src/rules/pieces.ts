// How the panel names pieces and writes figures.

import type { Piece } from "./requests";

export function pieceName(piece: Piece): string {
  if (piece.kind === "tile") {
    return piece.name;
  }
  return piece.kind === "blank" ? "Blank" : "Bingo bonus";
}

/** A number with a true minus sign, which is as wide as a plus. */
export function figure(value: number): string {
  return String(value).replace("-", "−");
}
