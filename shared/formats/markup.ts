const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Characters that XML 1.0 cannot hold, even escaped. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function withoutForbiddenCharacters(text: string): string {
  return text.replace(FORBIDDEN, '\ufffd');
}

/** Text made safe for the content or attributes of HTML, SVG and XML. */
export function escapeMarkup(text: string): string {
  return withoutForbiddenCharacters(text).replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}
