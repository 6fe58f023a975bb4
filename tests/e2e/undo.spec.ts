import {
  button,
  choose,
  chooseFromMenu,
  dialog,
  escapeDialog,
  goToStage,
  newStudy,
  pasteOutline,
  savedFile,
} from './support/app';
import { expect, test } from './support/browser';
import { addCoder, codeAs, codePassage, pasteTranscript } from './support/coding';

test('undo says what it undid, and stops at another coder and at a pack that has left', async ({ page }) => {
  const toast = page.locator('.toast');
  const undo = () => page.keyboard.press('Control+z');
  await newStudy(page);
  await pasteTranscript(page, 'Interview', 'Ana: I wait a moment.\nBo: I hold back too.');
  await addCoder(page, 'Wen');
  await codePassage(page, 'wait a moment', 'Waiting');
  await addCoder(page, 'Omar');
  await codePassage(page, 'hold back', 'Holding');
  await undo();
  await expect(toast).toContainText('Undid “');
  await undo();
  await undo();
  await expect(toast).toContainText('is the work of Wen');
  await page.keyboard.press('Control+k');
  await page.getByRole('menuitem').first().waitFor();
  await page.keyboard.type('everywhere');
  await page.getByRole('menuitem', { name: 'Find everywhere' }).click();
  await dialog(page).getByRole('textbox').first().fill('Waiting');
  await expect(button(dialog(page), 'Switch to the whole team')).toBeVisible();
  await button(dialog(page), 'Cancel').click();
  await codeAs(page, 'Wen');

  await chooseFromMenu(page, 'Actions for Interview', 'Delete');
  await expect(toast).toContainText('Deleted “Interview”, with 1 coding.');
  await button(toast, 'Undo').click();

  await goToStage(page, 'Agreement', 'Team');
  await button(page, 'Share all as they are').click();
  await goToStage(page, 'Codebook');
  await choose(page, 'Coder', 'Whole team', page.getByRole('main'));
  await page.getByRole('row', { name: /Waiting/ }).click();
  await button(page, 'Retire').click();
  await codeAs(page, 'Omar');
  await undo();
  await expect(toast).toContainText('was done for the whole team');
  await choose(page, 'Coder', 'Whole team', page.getByRole('main'));
  await undo();
  await expect(toast).toContainText('Undid “');

  await goToStage(page, 'Agreement', 'Team');
  await button(page, 'Issue a pack').click();
  await choose(page, 'Coder', 'Omar', dialog(page));
  await savedFile(page, () => button(page, 'Save the pack').click());
  await expect(dialog(page)).toBeHidden();
  await undo();
  await expect(toast).toContainText('Undo stops at');
  await page.getByRole('link', { name: 'All studies' }).click();
  await expect(toast).toBeEmpty();
});

test('a dialog keeps what was typed through Back, reloading and Escape, and takes in names that were not yet added', async ({
  page,
}) => {
  await newStudy(page);
  await pasteOutline(page, 'Relating\n  Conversation\n    Tact');
  await goToStage(page, 'Ratings');
  await button(page, 'New round').click();
  await escapeDialog(page);

  await button(page, 'New round').click();
  await dialog(page).locator('.select-button').first().click();
  await page.getByRole('option', { selected: false }).first().click();
  await expect(page.getByRole('listbox')).toBeHidden();
  await button(dialog(page), 'Dismiss').click();
  await button(dialog(page), 'Discard').click();

  await button(page, 'New round').click();
  await page.getByLabel('Add people').fill('Expert A, Expert B');
  await page.evaluate(
    'new Promise((done) => { navigation.onnavigateerror = navigation.onnavigatesuccess = () => done(); history.back(); })',
  );
  const asked = page.waitForEvent('dialog');
  await page.evaluate('setTimeout(() => location.reload())');
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await page.getByLabel('Add people').click();
  await page.keyboard.press('Escape');
  await expect(dialog(page).getByRole('alert')).toContainText('Close without keeping');
  await page.keyboard.press('Escape');
  await button(page, 'Start the round').click();
  await expect(page.getByRole('row', { name: /Expert B/ })).toBeVisible();
});
