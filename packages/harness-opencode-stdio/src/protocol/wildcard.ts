/** Whether all of `text` fits `pattern`, in which `*` stands for any text. It never backtracks. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [head = '', ...pieces] = pattern.split('*');
  const tail = pieces.pop();
  if (tail === undefined) return text === head;
  if (!text.startsWith(head)) return false;
  let end = head.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, end);
    if (at === -1) return false;
    end = at + piece.length;
  }
  return text.length - tail.length >= end && text.endsWith(tail);
}
