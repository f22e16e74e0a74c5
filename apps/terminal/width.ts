/** East Asian characters and emoji take two columns of a terminal. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uff01-\uff60]|\p{Emoji_Presentation}|\ufe0f/u;

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (/^\p{ASCII}*$/u.test(text)) return text.length;
  return [...new Intl.Segmenter().segment(text)].reduce((sum, { segment }) => sum + (WIDE.test(segment) ? 2 : 1), 0);
}
