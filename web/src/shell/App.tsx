import type { JSX } from "preact";
import { Editor } from "../editor/Editor";
import { Picture } from "../picture/Picture";

export function App(): JSX.Element {
  return (
    <main>
      <Editor />
      <Picture />
    </main>
  );
}
