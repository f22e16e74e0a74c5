const BLOCKS = /^(P|DIV|PRE|LI|TR|H[1-6]|BLOCKQUOTE|SECTION|ARTICLE|FIGURE|D[DT])$/;
const CELLS = /^T[DH]$/;
/** They hold no text of their own, only the layout of the source. */
const TABLE_PARTS = /^T(ABLE|HEAD|BODY|FOOT|R)$/;
const UNSEEN = /^(NOSCRIPT|STYLE)$/;

/** An element's text, in the lines in which it would show. Blog editors turn line ends into <br> and blocks. */
export function textOf(root: Node): string {
  let text = "";
  let isLineEmpty = true;
  const write = (part: string): void => {
    text += part;
    if (part) isLineEmpty = part.endsWith("\n");
  };
  const visit = (node: Node): void => {
    const isBlock = BLOCKS.test(node.nodeName);
    if (UNSEEN.test(node.nodeName)) return;
    if (node.nodeName === "BR" || (isBlock && !isLineEmpty)) write("\n");
    if (CELLS.test(node.nodeName)) write((isLineEmpty ? "" : " ") + textOf(node).trim());
    else if (node.nodeType !== Node.TEXT_NODE) node.childNodes.forEach(visit);
    else if (!TABLE_PARTS.test(node.parentNode?.nodeName ?? "")) write(node.textContent ?? "");
    if (isBlock && !isLineEmpty) write("\n");
  };
  root.childNodes.forEach(visit);
  return text;
}
