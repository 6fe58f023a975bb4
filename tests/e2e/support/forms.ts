import { readZip } from '@shared/formats/zip';
import { expect, test, type Page } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button, dialog, pickFiles, savedFile, type TestFile } from './app';

/** Presses "Export all forms" and returns each form, in the order of the panel. */
export async function exportForms(page: Page): Promise<{ name: string; html: string }[]> {
  const { name, content } = await savedFile(page, () => button(page, 'Export all forms').click());
  const files = name.endsWith('.zip') ? readZip({ name, bytes: content }) : [{ name, bytes: content }];
  return files.map((file) => ({ name: file.name, html: new TextDecoder().decode(file.bytes) }));
}

/** Opens a form from file:// in a phone-sized tab beside `page`. */
export async function openForm(page: Page, form: { name: string; html: string }) {
  const path = test.info().outputPath('forms', form.name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, form.html);
  const tab = await page.context().newPage();
  await tab.setViewportSize({ width: 360, height: 740 });
  await tab.goto(pathToFileURL(path).href);
  return tab;
}

export async function startForm(form: Page) {
  await form.getByRole('checkbox', { name: 'I agree' }).check();
  await button(form, 'Start').click();
}

/** From any page of questions to the saved response file. */
export async function saveResponse(form: Page): Promise<TestFile> {
  if (await button(form, 'Review').isVisible()) await button(form, 'Review').click();
  return savedFile(form, () => button(form, 'Save response file').click());
}

/** Adds response files through the tracker, expecting every one to count. */
export async function addResponses(page: Page, ...responses: TestFile[]) {
  await button(page, 'Add responses').click();
  await pickFiles(button(dialog(page), /^Choose files/), ...responses);
  await button(dialog(page), new RegExp(`^Count ${responses.length} response`)).click();
  await expect(dialog(page)).toBeHidden();
}
