import { codeIn } from './dialect';
import type { PageReader } from './page-reader';

const OPENING = /(?<!\\)<!--/g;
const CLOSING = '-->';
// Neither is in a page's text by the time that they are put in.
const GAP = '\0';
const LINE_IN_GAP = '\r';

/** Where `<!--` stands in a code span or fence, by the parser's own reading. */
function openingsInCode(text: string): Set<number> {
  const marked = text.replace(OPENING, (opening, at: number) => `${opening}@${at}@`);
  return new Set([...codeIn(marked).matchAll(/<!--@(\d+)@/g)].map(([, at]) => Number(at)));
}

function withGaps(source: string, reader: PageReader): string {
  let text = source;
  let inCode = openingsInCode(text);
  let kept = '';
  let done = 0;
  for (const { index: start } of source.matchAll(OPENING)) {
    if (start < done || inCode.has(start)) continue;
    const closing = text.indexOf(CLOSING, start + '<!'.length);
    const end = closing === -1 ? text.length : closing + CLOSING.length;
    const comment = text.slice(start, end);
    // A second opening means that this one would either swallow public text or end too early.
    if (closing === -1 || comment.includes('<!--', 1)) {
      const line = text.slice(0, start).split('\n').length;
      const where = closing === -1 ? '' : ' before the next <!--';
      reader.report(line, `the comment that starts here needs a closing ${CLOSING}${where}`);
    }
    kept += text.slice(done, start) + GAP + LINE_IN_GAP.repeat(comment.split('\n').length - 1);
    done = end;
    // What looks like code inside a comment must not make code of the text after it.
    if (/`|~~~/.test(comment)) {
      text = text.slice(0, start) + comment.replace(/[`~]/g, ' ') + text.slice(end);
      inCode = openingsInCode(text);
    }
  }
  return kept + text.slice(done);
}

/**
 * The page as if its comments had never been typed. They go before it is parsed, since Markdown
 * would end one at an empty line or a table's bar, and show the rest.
 */
export function withoutComments(source: string, reader: PageReader): string {
  const lines: string[] = [];
  const numbers: number[] = [];
  let number = 1;
  for (const line of withGaps(source.replace(/\r\n?/g, '\n'), reader).split('\n')) {
    const rest = line
      .replaceAll(LINE_IN_GAP, '')
      .replace(/(?<=\S)[ \t]+\0(?=\s|$)/g, '')
      .replaceAll(GAP, '');
    if (rest.trim() !== '' || !line.includes(GAP)) {
      lines.push(rest);
      numbers.push(number);
    }
    number += line.split(LINE_IN_GAP).length;
  }
  reader.renumber(numbers);
  return lines.join('\n');
}
