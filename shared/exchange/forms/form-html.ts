import type { FormPayload } from './payload';

export const PAYLOAD_ELEMENT = 'form-payload';

const SLOT = new RegExp(`(<script id="${PAYLOAD_ELEMENT}" type="application/json">)\\s*null\\s*(</script>)`);

/** The built form page with one person's payload in it. Escaping `<` keeps users' text from closing the script element. */
export function formHtml(template: string, form: FormPayload): string {
  if (!SLOT.test(template)) throw new Error('The form page has no place for a payload.');
  const json = JSON.stringify(form).replaceAll('<', '\\u003c');
  return template.replace(SLOT, (_, open: string, close: string) => open + json + close);
}
