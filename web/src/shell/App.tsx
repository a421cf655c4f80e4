import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { name } from "../document";
import { DocumentScreen } from "./DocumentScreen";
import { Failure } from "./Failure";
import { HomeScreen } from "./HomeScreen";
import { Loading } from "./Loading";
import { Messages } from "./Messages";
import { NewGameScreen } from "./NewGameScreen";
import { newGame } from "./navigation";
import "./shell.css";

function Screen(): JSX.Element {
  if (name.value !== null) {
    return <DocumentScreen name={name.value} />;
  }
  if (newGame.value !== null) {
    return <NewGameScreen kind={newGame.value} />;
  }
  return <HomeScreen />;
}

/** The whole app. `ready` settles when the saved games have been loaded. */
export function App({ ready }: { ready: Promise<unknown> }): JSX.Element {
  const [isReady, setIsReady] = useState(false);
  const [startError, setStartError] = useState<unknown>();
  const [drawingError] = useErrorBoundary();
  useEffect(() => {
    ready.then(() => setIsReady(true), setStartError);
  }, [ready]);
  const error: unknown = startError ?? drawingError;
  if (error) {
    return <Failure error={error} />;
  }
  return (
    <>
      {isReady ? <Screen /> : <Loading />}
      <Messages />
    </>
  );
}
