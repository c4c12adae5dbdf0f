import escapeHtml from 'escape-html';

/** JSON that no text in it can break out of a `<script>` element. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** An element with escaped attributes. `markup` goes in as it is; without it, the element is void. */
export function element(name: string, attributes: Record<string, string>, markup?: string): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  const open = `<${name}${pairs.join('')}>`;
  return markup === undefined ? open : `${open}${markup}</${name}>`;
}
