// The names of files. They all share one folder, so no two may be the same.

const LONGEST_STEM = 120;

export function extensionOf(name: string): string {
  return /\.[^.\s]+$/.exec(name)?.[0] ?? "";
}

export function stemOf(name: string): string {
  return name.slice(0, name.length - extensionOf(name).length);
}

/** A name for a document that is no path and no hidden file, and ends in `.game` or `.gcg`. */
export function documentName(wanted: string): string {
  const extension: string = /\.(game|gcg)$/i.exec(wanted)?.[0] ?? "";
  const stem: string = wanted
    .slice(0, wanted.length - extension.length)
    .replace(/[/\\\p{Cc}]/gu, "-")
    .replace(/^[.\s]+/, "");
  const shortStem: string = [...stem].slice(0, LONGEST_STEM).join("").trim();
  return (shortStem || "Untitled") + (extension || ".game");
}

/** The wanted name, or if that is taken the first such as `Friday (2).game` that is not. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name: string = wanted;
  for (let number = 2; taken.includes(name); number += 1) {
    name = `${stemOf(wanted)} (${number})${extensionOf(wanted)}`;
  }
  return name;
}
