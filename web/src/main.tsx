import { render } from "preact";
import { App } from "./shell/App";
import "./theme.css";

const root: HTMLElement | null = document.getElementById("app");
if (root) {
  render(<App />, root);
}
