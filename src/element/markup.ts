const BLOCKS = /^(P|DIV|PRE|LI|TR|H[1-6]|BLOCKQUOTE|SECTION|ARTICLE|FIGURE|D[DT])$/;
const CELLS = /^T[DH]$/;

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
    if (node.nodeType === Node.TEXT_NODE) write(node.textContent ?? "");
    else if (node.nodeName === "BR" || (isBlock && !isLineEmpty)) write("\n");
    else if (CELLS.test(node.nodeName) && !isLineEmpty) write(" ");
    node.childNodes.forEach(visit);
    if (isBlock && !isLineEmpty) write("\n");
  };
  visit(root);
  return text;
}
