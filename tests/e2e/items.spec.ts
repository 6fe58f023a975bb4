import type { Locator, Page } from '@playwright/test';
import { readZip } from '@shared/formats/zip';
import {
  button,
  choose,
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

const OPTIONS = ['Ask how she is', 'Give advice', 'Change the subject'] as const;

const rowOf = (scope: Page | Locator, name: string) =>
  scope.getByRole('row', { name: new RegExp(`^${name}\\b`) });

async function writeItem(page: Page) {
  await newStudy(page);
  await pasteOutline(page, 'Relating\n  Conversation\n    Listening\n    Timing');
  await goToStage(page, 'Items');
  await button(page, 'Write an item').click();
  await dialog(page).getByLabel('Scenario').fill('A friend has lost her job.');
  await dialog(page).getByLabel('Question').fill('What do you do first?');
  for (const [place, label] of ['Best option', 'Option in place 2', 'Worst option'].entries())
    await dialog(page).getByLabel(label).fill(OPTIONS[place]!);
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Choose the one facet');
  await choose(page, 'Facet', /^Listening/, dialog(page));
  await expectAccessible(page);
  await button(dialog(page), 'Save').click();
  await expect(rowOf(page, 'Q1')).toContainText('Not rated');
}

async function startRound(page: Page, start: string, person: string) {
  await button(page, start).click();
  await dialog(page).getByLabel('Add people').fill(person);
  await button(dialog(page), 'Add').click();
  await button(dialog(page), 'Start the round').click();
  const form = await openForm(page, (await exportForms(page))[0]!);
  await startForm(form);
  await expectAccessible(form);
  return form;
}

async function importTable(page: Page, action: string, content: string) {
  await button(page, action).click();
  await pickFiles(button(dialog(page), /^Choose (a )?file/), { name: 'table.csv', content });
  await button(dialog(page), 'Import').click();
  await expect(dialog(page)).toBeHidden();
}

test('from writing an item to a failed gate', async ({ page }) => {
  test.slow();
  await writeItem(page);
  await goToStage(page, 'Diagnosis', 'Collect answers');
  const form = await startRound(page, 'Start a ranking round', 'Respondent 1');
  const options = form.getByRole('listitem').filter({ has: form.getByRole('button', { name: /^Move up/ }) });
  // The worst option is dragged to the top, and the keyboard then brings up the other two.
  await options.filter({ hasText: OPTIONS[2] }).dragTo(options.first(), { targetPosition: { x: 60, y: 2 } });
  await expect(options.first()).toContainText(OPTIONS[2]);
  for (const option of [OPTIONS[1], OPTIONS[0]]) {
    await button(form, `Move up: ${option}`).focus();
    for (let presses = 0; presses < 2; presses++) await form.keyboard.press('ArrowUp');
  }
  await expect(options).toContainText([...OPTIONS]);
  await addResponses(page, await saveResponse(form));

  await importTable(
    page,
    'Import answers',
    'respondent,group,trial,item,ranking\nModel A,Models,1,Q1,ABC\nModel A,Models,2,Q1,BAC',
  );
  await choose(page, 'Reference group', 'Against People');
  await openTab(page, 'Results');
  await expect(page.getByRole('group', { name: 'People (reference)' })).toContainText('1.000');
  await expect(page.getByRole('group', { name: 'Models', exact: true })).toContainText('Gap −0.500');

  await openTab(page, 'Gates');
  await button(page, 'New profile').click();
  await page.getByLabel('Profile name').fill('Tutor');
  await choose(page, 'Node of gate 1', /^Listening/);
  await page.getByLabel('Minimum of gate 1').fill('80');
  await button(page, 'Save').click();
  await expect(page.getByRole('columnheader', { name: 'Listening ≥ 80%' })).toBeVisible();
  await expect(rowOf(page, 'Model A')).toContainText(/Fails.*50\.0%/);
  await expect(rowOf(page, 'Respondent 1')).toBeHidden();
  await expectAccessible(page);

  async function report() {
    await goToStage(page, 'Publish');
    return (await savedFile(page, () => button(page, 'Web page').click())).content.toString();
  }
  expect(await report()).toContain('The model tested was Model A, with 2 trials of each item answered.');
  await goToStage(page, 'Diagnosis', 'Collect answers');
  await page
    .getByRole('group', { name: 'Which groups are models?' })
    .getByText('Models', { exact: true })
    .click();
  expect(await report()).not.toContain('Model A');
});

test('an item that falls short is revised and rated again', async ({ page }) => {
  await writeItem(page);
  await openTab(page, 'Validation');
  const form = await startRound(page, 'Start a validation round', 'Evaluator 1');
  for (const [criterion, score] of Object.entries({ Validity: 5, Reliability: 4, Neutrality: 3 }))
    await form
      .getByRole('group', { name: criterion })
      .getByRole('radio', { name: String(score) })
      .check();
  await addResponses(page, await saveResponse(form));
  await expect(rowOf(page, 'Q1')).toContainText('Needs revision');

  await button(page, 'Revise Q1').click();
  await dialog(page).getByLabel('Question').fill('What would help her most?');
  await expect(dialog(page)).toContainText('This saves version 2');
  await button(page, 'Save').click();
  await importTable(
    page,
    'Import ratings',
    'item,evaluator,validity,reliability,neutrality\nQ1,Evaluator 1,5,4,4',
  );
  await expect(rowOf(page, 'Q1')).toContainText('Validated');
  await page.getByRole('complementary', { name: 'Details' }).locator('summary').click();
  await expect(page.getByText('What do you do first?')).toBeVisible();
});

test('the sample’s weak dimension opens down to an item, and its bank goes out and comes back', async ({
  page,
}) => {
  await openSample(page);
  await goToStage(page, 'Diagnosis');
  await expect(page.getByText('Models: below the reference group on Conversation.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radiogroup', { name: 'Down to' }).getByText('Facets').click();
  await expect(page.getByRole('main').getByText('Listening', { exact: true }).first()).toBeAttached();
  await page.getByRole('link', { name: 'See the gaps' }).click();
  await button(page, /^Listening: /).click();
  await button(page, /^Q1: /).click();
  await expect(page.getByRole('table', { name: 'How People ranked the options' })).toBeVisible();

  await openTab(page, 'Collect answers');
  await page.getByRole('radiogroup', { name: 'Who answers' }).getByText('Models').click();
  const folder = await savedFile(page, () => button(page, 'Save the folder').click());
  const files = new Map(
    readZip({ name: folder.name, bytes: folder.content }).map(({ name, bytes }) => [
      name,
      new TextDecoder().decode(bytes),
    ]),
  );
  expect([...files.keys()]).toEqual(
    ['items.csv', 'item-versions.csv', 'gates.csv', 'prompt.txt', 'framework.json'].map(
      (name) => `item-bank/${name}`,
    ),
  );

  await goToStage(page, 'Items');
  await importTable(
    page,
    'Import items',
    files.get('item-bank/items.csv')!.replace('What do you say next?', 'What now?'),
  );
  await expect(rowOf(page, 'Q1')).toContainText(/What now\?.*Not rated/);
  await expect(rowOf(page, 'Q2')).toContainText('Validated');
  await openTab(page, 'Blueprint');
  await expect(rowOf(page, 'Courtesy')).toContainText(/short|No items/);
  await expectAccessible(page);
});
