// What browser extensions do to a page. Each is sent into the page, so it uses only its argument.

export function addPasswordManager({ ownerDocument: page }: Element) {
  for (const input of page.querySelectorAll('input')) input.after(page.createElement('div'));
}

export function translate({ ownerDocument: page }: Element) {
  const walker = page.createTreeWalker(page.getElementById('root'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (text.parentElement.closest('noscript, textarea, font')) continue;
    text.before(Object.assign(page.createElement('font'), { textContent: `~${text.data}` }));
    text.remove();
  }
}
