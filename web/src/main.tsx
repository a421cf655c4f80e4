// The theme comes first, so that each part's styles can refine it.
import "./theme.css";
import { render } from "preact";
import { start } from "./files/library";
import { App } from "./shell/App";
import { loadEngine } from "./shell/Loading";

const root: HTMLElement | null = document.getElementById("app");
if (root) {
  void loadEngine();
  render(<App ready={start()} />, root);
}
