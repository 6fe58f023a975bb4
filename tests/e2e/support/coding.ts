import { expect, type Page } from '@playwright/test';
import { button, choose, dialog, goToStage } from './app';

export const transcriptText = (page: Page) => page.getByRole('textbox', { name: /^Text of / });

/** Leaves the new transcript open. */
export async function pasteTranscript(page: Page, name: string, text: string) {
  await goToStage(page, 'Transcripts');
  await button(page, 'Paste a transcript').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill(name);
  await dialog(page).getByRole('textbox', { name: 'Text', exact: true }).fill(text);
  await button(dialog(page), 'Add transcript').click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
}

export async function openTranscript(page: Page, name: string) {
  await goToStage(page, 'Transcripts');
  await page.getByRole('link', { name, exact: true }).click();
  await expect(transcriptText(page)).toBeVisible();
}

/** Adds a coder and codes as them. */
export async function addCoder(page: Page, name: string) {
  if (await button(page, 'Add a coder').isVisible()) await button(page, 'Add a coder').click();
  else await choose(page, 'Coder', 'New coder…', page.getByRole('main'));
  await dialog(page).getByRole('textbox').fill(name);
  await button(dialog(page), 'Add').click();
  await expect(dialog(page)).toBeHidden();
}

export async function codeAs(page: Page, name: string) {
  await choose(page, 'Coder', `Coding as ${name}`, page.getByRole('main'));
}

/** Drags the mouse across the first place where the words stand within one paragraph. */
export async function selectWords(page: Page, words: string) {
  const [from, to] = await transcriptText(page).evaluate((root, sought) => {
    const paragraph = [...root.querySelectorAll('p')].find((each) => each.textContent.includes(sought))!;
    paragraph.scrollIntoView({ block: 'center' });
    const rectangleAt = (index: number) => {
      const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
      let node = walker.nextNode() as Text;
      for (; index >= node.length; node = walker.nextNode() as Text) index -= node.length;
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return [...range.getClientRects()].at(-1)!;
    };
    const start = paragraph.textContent.indexOf(sought);
    const [first, last] = [rectangleAt(start), rectangleAt(start + sought.length - 1)];
    return [
      { x: first.left + 1, y: first.top + first.height / 2 },
      { x: last.right - 1, y: last.top + last.height / 2 },
    ] as const;
  }, words);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** Applies the code of this name, creating it if there is none like it. */
export async function codePassage(page: Page, words: string, code: string) {
  await selectWords(page, words);
  await page.getByRole('combobox').fill(code);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox')).toBeHidden();
}

export async function markFinished(page: Page) {
  await page.getByText('Finished', { exact: true }).click();
  await expect(page.getByRole('checkbox', { name: 'Finished' })).toBeChecked();
}
