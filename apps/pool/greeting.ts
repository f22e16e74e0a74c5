/** What a thread answers first, to show that it has started and is ours. */
export const GREETING = "tilefall";
