import type { Page } from '@playwright/test';
import { seededRandom } from '../../shared/stats/random';
import {
  button,
  chooseFromMenu,
  dialog,
  expectSaved,
  goToStage,
  newStudy,
  pasteOutline,
  pickFiles,
  savedFile,
} from './support/app';
import { expect, test } from './support/browser';

const rows = (page: Page) => page.locator('.tree-name').allTextContents();

async function reopenTree(page: Page, name = 'Test study') {
  await page.getByRole('link', { name, exact: true }).click();
  await goToStage(page, 'Framework');
  await page.getByRole('row').first().waitFor();
}

test('killed 20 times while editing and importing, it keeps all that was saved and nothing by halves', async ({
  newProfile,
}) => {
  test.slow();
  const random = seededRandom(20);
  const profile = newProfile();
  const BRANCH = 7;
  const branch = (name: string) =>
    [name, ...Array.from({ length: BRANCH - 1 }, (_, index) => `  ${name}/${index}`)].join('\n');
  let page = await profile.open();
  await newStudy(page);
  await pasteOutline(page, 'Start');
  const saved = ['Start'];

  for (let kill = 0; kill < 20; kill++) {
    await button(page, 'Add a category').click();
    await dialog(page).getByLabel('Name').fill(`Saved ${kill}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('row', { name: `Saved ${kill}`, exact: true })).toBeVisible();
    await expectSaved(page);
    saved.push(`Saved ${kill}`);

    await button(page, 'Paste an outline').click();
    await dialog(page)
      .getByRole('textbox')
      .fill(branch(`Import ${kill}`));
    // Not awaited: the kill should fall before, during or just after the write.
    void button(page, 'Add to the tree')
      .click()
      .catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, random() * 250));
    await profile.kill();

    page = await profile.open();
    await reopenTree(page);
    const names = await rows(page);
    expect(names).toEqual(expect.arrayContaining(saved));
    expect([0, BRANCH]).toContain(names.filter((name) => name.split('/')[0] === `Import ${kill}`).length);
  }
});

test('a failed write stops editing and offers a file that holds the change', async ({
  page,
  newProfile,
  newServer,
}) => {
  await newStudy(page);
  await pasteOutline(page, 'Before');
  await expectSaved(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (sessionStorage.getItem('freed')) return put.apply(this, args);
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await pasteOutline(page, 'After');
  const alert = page.getByRole('alertdialog');
  await expect(alert).toContainText('storage on this computer is full');
  await page.keyboard.press('Escape');
  const file = await savedFile(page, () => button(alert, 'Save to a file').click());

  const other = await newProfile(await newServer()).open();
  await button(other, 'Import').click();
  await pickFiles(button(other, 'Choose files'), file);
  await goToStage(other, 'Framework');
  await expect.poll(() => rows(other)).toEqual(['Before', 'After']);

  await page.evaluate(() => sessionStorage.setItem('freed', 'yes'));
  await button(alert, 'Try again').click();
  await expectSaved(page);
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(['Before', 'After']);
});

test('after the profile is wiped, the study list offers the backup and restores it', async ({
  newProfile,
  server,
}) => {
  const profile = newProfile();
  let page = await profile.open();
  await newStudy(page);
  await pasteOutline(page, 'Kept\n  Safe');
  // Leaving a study makes the backup that is due, without being asked.
  const written = page.waitForResponse(
    (response) =>
      response.request().method() !== 'GET' && response.url().startsWith(new URL(server.address).origin),
  );
  await page.getByRole('link', { name: 'All studies' }).click();
  await written;
  await profile.wipe();

  page = await profile.open();
  await expect(page.getByRole('heading', { name: 'In backups only' })).toBeVisible();
  await button(page, 'Restore').click();
  await goToStage(page, 'Framework');
  await expect.poll(() => rows(page)).toEqual(['Kept', 'Safe']);
});

test('a truncated or foreign file is refused with its reason, and the study is untouched', async ({
  page,
}) => {
  await newStudy(page);
  await pasteOutline(page, 'Mine');
  const { name, content } = await savedFile(page, () => chooseFromMenu(page, 'Study menu', 'Save to a file'));
  await page.getByRole('link', { name: 'All studies' }).click();
  await button(page, 'Import').click();
  await pickFiles(button(page, 'Choose files'), { name, content: content.subarray(0, content.length / 2) });
  await expect(page.getByRole('alert')).toContainText('Test study.facetwork: The file is cut short');
  await pickFiles(button(page, 'Choose files'), { name, content: 'a letter' });
  await expect(page.getByRole('alert')).toContainText('not a Facetwork study');
  await button(page, 'Close').click();
  await reopenTree(page);
  expect(await rows(page)).toEqual(['Mine']);
});

test('a second window is read-only until the first lets go', async ({ newProfile }) => {
  const profile = newProfile();
  const first = await profile.open();
  await newStudy(first);
  await pasteOutline(first, 'One');
  await expectSaved(first);

  const second = await profile.open();
  await reopenTree(second);
  await expect(second.getByRole('main')).toContainText('open in another window');
  await second.getByRole('row', { name: 'One' }).press('Delete');
  await expect(second.getByRole('alert')).toContainText('read-only here');
  expect(await rows(second)).toEqual(['One']);

  await pasteOutline(first, 'Two');
  await expectSaved(first);
  await first.close();
  await expectSaved(second);
  await pasteOutline(second, 'Three');
  expect(await rows(second)).toEqual(['One', 'Two', 'Three']);
});

test('a crash in one stage leaves the others usable', async ({ page }) => {
  await page.route('**/weights-screen-*.js', (route) => route.abort());
  await newStudy(page);
  await goToStage(page, 'Weights');
  await expect(page.getByRole('heading', { name: 'This stage ran into a fault' })).toBeVisible();
  await pasteOutline(page, 'Still working');
  await expectSaved(page);
  expect(await rows(page)).toEqual(['Still working']);
});
