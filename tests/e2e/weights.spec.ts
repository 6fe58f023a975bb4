import type { Page } from '@playwright/test';
import {
  button,
  choose,
  chooseFromMenu,
  dialog,
  expectAccessible,
  goToStage,
  newStudy,
  openSample,
  openTab,
  pasteOutline,
  pickFiles,
  savedFile,
} from './support/app';
import { expect, test } from './support/browser';
import { addResponses, exportForms, openForm, saveResponse, startForm } from './support/forms';

const OUTLINE = 'Talk\n  Timing\n  Tact\n  Listening\nCare\n  Support\n  Repair';

const answer = (form: Page, words: string) => form.getByRole('radio', { name: words, exact: true }).check();
const tree = (page: Page) => page.getByRole('figure');

async function studyWithTree(page: Page) {
  await newStudy(page);
  await pasteOutline(page, OUTLINE);
  await goToStage(page, 'Weights');
}

async function chooseTable(page: Page, content: string) {
  await pickFiles(button(dialog(page), /^Choose (a )?file/), { name: 'answers.csv', content });
}

async function importRows(page: Page, rows: string[]) {
  await button(page, 'Import a table').click();
  await chooseTable(page, ['expert,parent,left,right,value', ...rows].join('\n'));
  await button(dialog(page), 'Import').click();
  await expect(dialog(page)).toBeHidden();
}

const TALK = ['Ada,,Talk,Care,3', 'Ada,Talk,Timing,Tact,2', 'Ada,Talk,Tact,Listening,2'];

test('an expert answers inconsistently offline, follows the advice, and the tree shows the mended weights', async ({
  page,
}) => {
  await studyWithTree(page);
  await importRows(page, ['Ada,Care,Support,Repair,4']);
  await button(page, 'New round').click();
  await expect(dialog(page)).toContainText('5 comparisons for each expert, about 4 minutes.');
  await dialog(page).getByText('Care (1 pair)').click();
  await expect(dialog(page)).toContainText('4 comparisons');
  await expectAccessible(page);
  await button(page, 'Start the round').click();

  const form = await openForm(page, (await exportForms(page))[0]!);
  await startForm(form);
  await answer(form, 'Talk matters moderately more than Care (3)');
  await expect(form.getByText('Talk matters moderately more than Care', { exact: true })).toBeVisible();
  await button(form, 'Next').click();
  await answer(form, 'Timing matters slightly more than Tact (2)');
  await answer(form, 'Listening matters strongly more than Timing (5)');
  await answer(form, 'Tact matters slightly more than Listening (2)');
  await expect(form.getByText(/Some of your answers pull against each other/)).toBeVisible();
  await expectAccessible(form);
  await form
    .locator('.pair-conflict', { hasText: 'Timing matters moderately to strongly more than Listening (4)' })
    .getByRole('button')
    .click();
  await expect(form.getByText(/Your answers fit together \(consistency ratio 0.000/)).toBeVisible();
  await expect(
    form.getByText('Your first answer: Listening matters strongly more than Timing (5).'),
  ).toBeVisible();
  await addResponses(page, await saveResponse(form));

  // 4 : 2 : 1 under Talk, which has three quarters of the whole.
  await openTab(page, 'Tree');
  for (const product of [
    '0.571 × 0.750 = 0.429',
    '0.286 × 0.750 = 0.214',
    '0.143 × 0.750 = 0.107',
    '0.800 × 0.250 = 0.200',
  ])
    await expect(tree(page).getByText(product, { exact: true })).toBeVisible();
  await openTab(page, 'Sibling sets');
  await button(page, 'Talk').click();
  await expect(page.getByText('1 revised')).toBeVisible();
});

test('a re-ask form shows only the worst pairs, and its response revises the first', async ({ page }) => {
  await studyWithTree(page);
  await importRows(page, [...TALK, 'Ada,Talk,Timing,Listening,1/5']);
  const { name, content } = await savedFile(page, () => button(page, 'Save re-ask forms').click());
  expect(name).toBe('Ada - Imported comparisons (asked again).html');
  const form = await openForm(page, { name, html: content.toString() });
  await button(form, 'Start').click();
  await expect(form.locator('.pair')).toHaveCount(3);
  await answer(form, 'Timing matters moderately to strongly more than Listening (4)');
  await openTab(page, 'Rounds');
  await addResponses(page, await saveResponse(form));
  await openTab(page, 'Tree');
  await expect(tree(page).getByText('0.571 × 0.750 = 0.429', { exact: true })).toBeVisible();
  await expect(button(page, 'Save re-ask forms')).toBeHidden();

  await chooseFromMenu(page, 'Enter comparisons', 'Type a matrix');
  await dialog(page).getByLabel('Expert', { exact: true }).fill('Ada');
  await page.getByLabel('Talk against Care').fill('4');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('alert')).toContainText('reason');
  await dialog(page).getByLabel('Reason').fill('Corrected by phone');
  await button(dialog(page), 'Save').click();
  await expect(tree(page).getByText('0.571 × 0.800 = 0.457', { exact: true })).toBeVisible();
});

test('typed matrices weight the tree; an unjudged set waits for a choice, and a changed one goes stale', async ({
  page,
}) => {
  await studyWithTree(page);
  await button(page, 'Type a matrix').click();
  await dialog(page).getByLabel('Expert', { exact: true }).fill('Ada');
  await page.getByLabel('Talk against Care').fill('1/3');
  await expect(dialog(page)).toContainText('Care matters moderately more than Talk (3)');
  await choose(page, 'Sibling set', 'Talk');
  await page.getByLabel('Timing against Tact').fill('2');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('alert')).toContainText('("Listening")');
  await page.getByLabel('Tact against Listening').fill('1');
  await expectAccessible(page);
  await button(dialog(page), 'Save').click();

  await expect(tree(page).getByText('0.500 × 0.250 = 0.125', { exact: true })).toBeVisible();
  await expect(page.getByText('Unweighted: Care.')).toBeVisible();
  await button(page, 'Use equal weights for these').click();
  await expect(tree(page).getByText('Equal by choice', { exact: true })).toHaveCount(2);

  await goToStage(page, 'Framework');
  await page.getByRole('row', { name: 'Listening' }).click();
  await page.keyboard.press('Delete');
  await goToStage(page, 'Weights');
  await expect(page.getByText(/Changed since weighting.*: Talk\./)).toBeVisible();
  await button(page, 'Ask again').click();
  await expect(dialog(page)).toContainText('1 comparison for each expert');
  await button(page, 'Start the round').click();
  await openTab(page, 'Tree');
  await expect(page.getByText('Waiting for the experts’ answers: Talk.')).toBeVisible();
  await expect(button(page, 'Ask again')).toBeHidden();
  await openTab(page, 'Sibling sets');
  await button(page, 'Talk').click();
  await button(page, 'Keep the earlier judgments').click();
  await openTab(page, 'Tree');
  await expect(tree(page).getByText('0.667 × 0.250 = 0.167', { exact: true })).toBeVisible();
});

test('a team types its weights, and one set differs from its level', async ({ page }) => {
  await studyWithTree(page);
  await button(page, 'Use ratings or typed weights').click();
  await choose(page, 'Categories', 'Typed values');
  await choose(page, 'Dimensions', 'Equal weights');
  await expectAccessible(page);
  await button(dialog(page), 'Save').click();
  await button(page, 'Type the weights').click();
  await dialog(page).getByLabel('Talk').fill('60');
  await dialog(page).getByLabel('Care').fill('40');
  await button(dialog(page), 'Save').click();
  await expect(tree(page).getByText('0.500 × 0.400 = 0.200', { exact: true })).toHaveCount(2);
  await openTab(page, 'Sibling sets');
  await button(page, 'Care').click();
  await choose(page, 'This set’s weights come from', 'Mean ratings');
  await expect(page.getByText('Nobody has rated Support and Repair')).toBeVisible();
});

test('the ratings that give weights keep their name while a Lawshe round is unanswered', async ({ page }) => {
  await newStudy(page);
  await pasteOutline(page, 'Talk\n  Timing\n  Tact');
  await goToStage(page, 'Ratings');
  await button(page, 'Import ratings').click();
  await chooseTable(
    page,
    'expert,item,relevance,clarity\nE1,Timing,5,3\nE1,Tact,5,4\nE2,Timing,4,3\nE2,Tact,3,4',
  );
  await button(dialog(page), 'Import').click();
  await button(page, 'New round').click();
  await choose(page, 'Scale', 'Essential / useful / not necessary', dialog(page));
  await button(dialog(page), 'Start the round').click();
  await goToStage(page, 'Weights');
  await button(page, 'Use ratings or typed weights').click();
  await choose(page, 'Dimensions', 'Mean ratings');
  await expect(dialog(page).getByRole('button', { name: 'Means of' })).toHaveText('Relevance');
});

test('a survey export is imported only once its direction is confirmed', async ({ page }) => {
  await studyWithTree(page);
  await chooseFromMenu(page, 'Enter comparisons', 'Import a survey export');
  await chooseTable(
    page,
    'Timestamp,Name,Talk vs Care,Repair vs Support\n2026-01-05,Ada,-3,4\n2026-01-06,Bo,-3,4',
  );
  await expect(dialog(page)).toContainText('That is read as: Talk matters moderately more than Care (3).');
  await button(dialog(page), 'Import').click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    'The wrong direction would reverse the weights.',
  );
  await choose(page, 'Low or negative numbers favour', 'The item named second');
  await expect(dialog(page)).toContainText('That is read as: Care matters moderately more than Talk (3).');
  await dialog(page).getByText('Yes, that is what they meant').click();
  await dialog(page)
    .getByText(/^Columns: 2 of 5/)
    .click();
  await expectAccessible(page);
  await button(dialog(page), 'Import').click();
  await expect(tree(page).getByText('0.800 × 0.750 = 0.600', { exact: true })).toBeVisible();
});

test('a single matrix is analysed without a framework', async ({ page }) => {
  await newStudy(page);
  await goToStage(page, 'Weights');
  await button(page, 'Analyse a single matrix').click();
  await chooseTable(page, ',Cost,Quality\nCost,1,1/3\nQuality,3,1');
  await button(dialog(page), 'Import').click();
  await expect(
    dialog(page).getByRole('table', { name: 'Local weight' }).getByRole('row', { name: 'Quality' }),
  ).toContainText('0.750');
});

test('a lone survey with coded headings is named by hand, and the next file starts afresh', async ({
  page,
}) => {
  await newStudy(page);
  await goToStage(page, 'Weights');
  await button(page, 'Analyse a single matrix').click();
  await chooseTable(page, 'Name,Q1,Q2,Q3\nAda,2,4,2\nBo,2,4,2');
  await expect(dialog(page)).toContainText('The headings do not name the items.');
  await page.getByLabel('Items compared').fill('Cost, Quality, Speed');
  await page.getByLabel('Columns of the first pair').fill('Q1');
  await choose(page, 'Low or negative numbers favour', 'The item named first');
  await expect(dialog(page)).toContainText('Quality matters slightly more than Cost (2)');

  await button(dialog(page), 'Use another file').click();
  await chooseTable(page, ',Tact,Tone\nTact,1,3\nTone,1/3,1');
  await button(dialog(page), 'Import').click();
  await dialog(page).getByText('Principal eigenvector;').click();
  await page.getByLabel('Flag a CR above').fill('0.2');
  const asked: string[] = [];
  page.on('dialog', (question) => {
    asked.push(question.type());
    void question.accept();
  });
  await page.reload();
  expect(asked).toEqual([]);
});

test('the sample flags its inconsistent expert, who is excluded only with a reason', async ({ page }) => {
  await openSample(page);
  await goToStage(page, 'Weights');
  await expect(page.getByText('Global weight, with 95% interval')).toBeVisible();
  await expect(
    page.getByText('Inconsistent in at least one set, and still counted: Expert 19.'),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByText('Sunburst', { exact: true }).click();
  await tree(page)
    .getByRole('button', { name: /Timing/ })
    .click();
  await expect(page.getByRole('complementary', { name: 'Details' })).toContainText('The multiplication');

  await openTab(page, 'Robustness');
  await expect(page.getByText('In use')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Do groups of experts differ?' })).toBeVisible();
  await expectAccessible(page);

  await openTab(page, 'Sibling sets');
  await button(page, 'Categories').click();
  const first = page.getByRole('table', { name: 'Local weight' }).getByRole('row').nth(1).getByRole('cell');
  const withoutFlagged = await first.last().innerText();
  await expect(first.first()).not.toHaveText(withoutFlagged);
  await chooseFromMenu(page, 'Actions for Expert 19', 'Exclude…');
  await button(dialog(page), 'Exclude').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Give the reason');
  await dialog(page).getByLabel('Reason').fill('Misread the scale');
  await button(dialog(page), 'Exclude').click();
  await expect(first.first()).toHaveText(withoutFlagged);
  await expectAccessible(page);
});
