// The turns of the line being tried. A game may have thousands, so each takes only the room that its moves need:
//
//   | Ply | sleep set | moves | Ply | sleep set | moves | ...

import { PAD, SET_ROOM } from "../../kernel/board";
import { GroupList } from "../../kernel/group-list";
import { reserve, roundUp } from "../../kernel/memory";
import { mostMoves } from "./rules";

/** No ply may begin after this. */
let lastRoom: usize = 0;

@unmanaged
@final
export class Ply extends GroupList {
  /** The columns that the current move closed, and its colour. */
  closed: u64 = 0;
  color: i32 = 0;
  before: Ply = changetype<Ply>(0);

  /** Reserves `bytes` for all the plies, and room for one to overrun that. Returns the first. */
  static reserve(bytes: usize): Ply {
    const each = Ply.header() + GroupList.mostBytes() + 16;
    const room = <usize>min<u64>(bytes, <u64>each * mostMoves);
    const first = reserve(room + each);
    lastRoom = first + room;
    return Ply.at(first);
  }

  @inline
  private static header(): usize {
    return roundUp(offsetof<Ply>(), 16) + SET_ROOM;
  }

  @inline
  private static at(room: usize): Ply {
    const ply = changetype<Ply>(room);
    ply.placeGroups(room + Ply.header());
    return ply;
  }

  /** A set of cells. A group that lies wholly in it was tried in an earlier branch, and is not listed. */
  @inline
  get sleepSet(): usize {
    return changetype<usize>(this) + Ply.header() - SET_ROOM + PAD;
  }

  @inline
  get hasRoomAfter(): bool {
    return this.end <= lastRoom;
  }

  /** The next ply, with no moves yet. This one's must all be listed. */
  @inline
  open(): Ply {
    const next = Ply.at(this.end);
    next.before = this;
    return next;
  }
}
