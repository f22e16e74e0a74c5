// Tells React's JSX of the element. Only types are here, and a project without React does not notice them.

import type { TilefallBoard } from "./board-element.js";
import type { BoardEvents } from "./events.js";

// biome-ignore lint/suspicious/noTsIgnore: it is an error only in some consumers' projects.
/** @ts-ignore React may not be installed. */
type ReactProps<Element> = import("react").HTMLAttributes<Element> & import("react").ClassAttributes<Element>;

type Listeners = { [Type in keyof BoardEvents as `on${Type}`]?: (event: BoardEvents[Type]) => void };

interface BoardProps extends Listeners, Partial<Pick<TilefallBoard, "game" | "puzzle" | "rules" | "timeLimit">> {
  saved?: object | string | null;
  turns?: number | string;
  "time-limit"?: number | string;
}

interface BoardTags {
  "tilefall-board": BoardProps & ReactProps<TilefallBoard>;
}

// biome-ignore lint/suspicious/noTsIgnore: as above.
/** @ts-ignore React may be installed without its types. */
declare module "react" {
  namespace JSX {
    // By inheritance, so that a project may go on declaring the tag itself.
    interface IntrinsicElements extends BoardTags {}
  }
}
